"""The words that point to each category, in English, Spanish, French, German, Portuguese, Russian and CJK.

A strong cue decides alone; a weak one has everyday senses too, and needs another. `_` is a space, and a final `*` is
any ending. Korean, Chinese and Japanese cues match anywhere, others only whole words.
"""

from bot.types import Category

_CODING_STRONG = """
    python javascript typescript c++ c# golang kotlin php sql mysql postgres* sqlite mongodb redis html css json yaml
    xml regex* regular_expression* bash powershell shell_script vba matlab haskell scala lua verilog solidity cuda
    glsl opengl webgl nodejs node_js npm reactjs vue nextjs next_js svelte tailwind jquery django fastapi numpy
    pytorch tensorflow keras sklearn matplotlib dataframe* pygame tkinter pyqt* opencv selenium laravel spring_boot
    docker* kubernetes terraform ansible nginx git github cmake graphql api apis sdk godot arduino leetcode compiler
    debug* refactor* recursion source_code this_code my_code following_code write_code code_that code_to
    code_snippet a_program_that a_program_to a_function_that a_script_that unit_test* linked_list binary_search
    binary_tree hash_map hash_table data_structure* time_complexity stack_trace segfault segmentation_fault
    programming backend frontend web_app* in_rust rust_code java_code
    programación programação programmation programmier* quellcode программиров* питон* скрипт* код кода коде
    파이썬 자바스크립트 코딩 프로그래밍 알고리즘 컴파일 디버깅 리액트 정규식 정규표현식 데이터베이스 자료구조
    소스코드 쿼리
    代码 代碼 程式 编程 編程 脚本 算法 数据库 编译 报错 前端 后端 正则 爬虫 函数实现
    プログラミング ソースコード アルゴリズム コンパイル 実装 スクリプト 正規表現 データベース
"""
_CODING_WEAK = """
    code coding script scripts program function functions class method variable* array* string strings loop list
    implement* algorithm* compile* runtime bug bugs error exception syntax library framework module package server
    database query table column* file files directory app application website button ui interface user input output
    java rust swift ruby perl dart flutter react angular flask pandas unity unreal roblox excel linux ubuntu android
    aws azure http url csv async thread* pointer* struct boolean integer byte* bit cpu gpu memory cache kernel plugin
    config* deploy* endpoint* parse* terminal command software developer dataset neural_network* llm encrypt*
    in_c in_go sort* return* print* install* object parameter* token* node* bot
    código* función função fonction funktion programa programme programm archivo* arquivo* fichier* datei* algoritmo*
    algorithme* base_de_datos banco_de_dados datenbank* servidor serveur erreur fehler implément*
    функци* программ* массив* алгоритм* ошибк* файл* сервер* класс* строк* реализ* данных запрос* таблиц* приложени*
    코드 함수 자바 배열 변수 클래스 구현 에러 오류 서버 프로그램 스크립트 문자열 정렬 반복문 파일 라이브러리 _짜
    函数 程序 数组 变量 实现 接口 服务器 字符串 文件 数据 框架 语言 网页 开发 模块
    コード 関数 プログラム 配列 変数 エラー クラス サーバ ファイル 文字列
"""

_MATH_STRONG = """
    math maths mathemati* algebra* calculus geometry trigonometr* arithmetic theorem* lemma equation* polynomial*
    quadratic logarithm* factorial eigen* matrices determinant derivative_of integral_of integrals antiderivative
    prime_number* primes divisible divisor* modulo coprime gcd positive_integer* real_number* natural_number*
    complex_number* rational_number* irrational_number* square_root* divided_by multiplied_by probability
    random_variable* expected_value standard_deviation binomial permutation* combinatori* prove_that solve_for
    hypotenuse isosceles equilateral perimeter circumference parabola vector_space* topolog* homomorphi* isomorphi*
    abelian fourier laplace pythagor*
    matemátic* mathémati* ecuaci* équation* equaç* gleichung* teorema théorème probabilidad* probabilité*
    wahrscheinlichkeit* derivada* dérivée* ableitung* intégrale* polinomio* polynôme* primzahl* raíz_cuadrada
    уравнени* теорем* вероятност* интеграл* производн* математи* треугольник* неравенств* многочлен* докажи*
    수학 방정식 부등식 미분 적분 확률 행렬 삼각형 인수분해 제곱 최대공약수 최소공배수 수열 자연수 기댓값 표준편차
    다항식 곱하기 더하기
    数学 數學 方程 不等式 微分 定积分 微积分 積分 导数 概率 機率 矩阵 三角形 定理 数列 整数 实数 质数 素数 多项式 平方根 求证
    確率 因数分解 自然数 期待値
"""
_MATH_WEAK = """
    solve calculat* compute evaluate simplify prove proof show_that find_the find_all determine derive suppose let
    such_that given_that how_many how_much sum product_of ratio percent* fraction* average median variance total
    integer* digit* number numbers prime formula* integral integrate derivative* differentia* limit converge* sequence
    series matrix vector* function graph vertices vertex triangle* circle* rectangle* square cube sphere polygon angle*
    radius diameter area volume length distance coordinate* plane axis tangent value_of maximum minimum smallest
    largest inequality finite infinite subset* distribution dice coin* random* equal* times plus minus remainder twice
    puzzle speed velocity acceleration mass interest_rate per_hour each
    calcul* resuelve resolver resolva résou* berechne* löse* beweis* demuestra démontre* cuánt* quant* combien
    wie_viel* número* nombre zahl* suma soma somme summe triángulo* triângulo* dreieck* área fläche* halla*
    реши* найди* найти вычисл* рассчит* посчитай* сколько числ* чисел сумм* площад* угол* радиус* матриц* задач* равн*
    계산 구하 구해 풀어 증명 넓이 부피 반지름 소수 정수 평균 _합 _값 _몇 얼마 함수 극한 나누 퍼센트
    计算 計算 求 证明 証明 多少 面积 面積 半径 已知 等于 函数 积分 极限 平均 解い いくつ 行列
"""

_WRITING_STRONG = """
    poem poems poetry haiku* sonnet limerick* ballad lyrics rhyme rhymes rhyming stanza* short_story a_story
    bedtime_story fairy_tale fable fanfic* fan_fiction screenplay monologue roleplay* role_play* slogan* tagline*
    cover_letter an_essay blog_post proofread* paraphrase rephrase reword eulogy a_song a_rap a_scene a_dialogue
    worldbuilding backstory plot_twist creative_writing write_a_letter write_an_email
    poema* poesía poesia cuento un_relato una_historia una_canción poème* poésie une_histoire une_chanson gedicht*
    eine_geschichte kurzgeschichte märchen songtext* um_conto uma_história uma_música redação
    стих* рассказ сказк* сочини* сочинени* эссе рифм* поздравлени* фанфик* сценари* песню
    _시를 _시_써 _시_한 삼행시 소설을 단편 _동화 _가사를 _가사_ 에세이 수필 자기소개서 자소서 시나리오 대본 축사
    슬로건 글짓기
    诗 詩 小说 小說 歌词 歌詞 作文 散文 剧本 劇本 文案 故事 润色 续写 角色扮演 对联 童话 演讲稿
    小説 物語 俳句 短歌 エッセイ キャッチコピー 台本 ロールプレイ
"""
_WRITING_WEAK = """
    write writing rewrite compose draft imagine pretend invent creative* story stories tale novel chapter* scene*
    character* protagonist villain hero plot narrat* dialog* fiction* fantasy song* verse* chorus rap essay* letter
    email speech toast article paragraph* caption* tweet post script episode joke* funny humor* parody satir* comedy
    tone style_of first_person vivid* emotion* romantic dramatic poetic metaphor* describe description title she her
    escrib* redact* historia carta canción personaje* ensayo correo écri* rédige* histoire lettre chanson personnage*
    schreib* verfass* geschichte brief lied aufsatz rede escrev* redij* história personage* letra
    напиши* придумай* перепиши* истори* письмо песн* текст* персонаж* сюжет* стиле геро* глав* стать* пост шутк*
    _써_ _써줘 _써주 작성 지어 다듬어 이야기 소설 편지 이메일 _메일 노래 _글을 _글_ 등장인물 주인공 문구 블로그
    写 寫 创作 創作 文章 一篇 一首 邮件 封信 角色 情节 主角 风格 描写 書いて 作って 手紙 メール 主人公 ストーリー
"""

CUES = {
    Category.CODING: (_CODING_STRONG, _CODING_WEAK),
    Category.MATH: (_MATH_STRONG, _MATH_WEAK),
    Category.WRITING: (_WRITING_STRONG, _WRITING_WEAK),
}
