"""The that point to each category, in alphabetical order within each script.

A strong cue decides alone; a weak one has everyday senses too, and needs another. `_` is a space, and a final `*` is
any ending. Korean, Chinese and Japanese cues match anywhere, others only whole words.
"""

from bot.types import Category

_CODING_STRONG = """
    a_code a_function_that a_program_that a_program_to a_script_that ansible api apis arduino asp_net assembler
    autohotkey backend bash batch_file binary_search binary_tree blazor c# c++ chrome_extension cmake cobol code_snippet
    code_that code_to command_line compiler conda cron* css cuda data_structure* dataframe* dax debug* delphi
    discord_bot django dns docker* dotnet dynamic_programming excel_formula fastapi ffmpeg following_code fortran fpga
    frontend full_code git github glsl godot golang gradle graphql grpc hadoop hash_map hash_table haskell html in_rust
    intellij java_code javascript jetpack jquery json jwt kafka keras kotlin kubernetes langchain laravel leetcode
    linked_list lisp localhost lua lập_trình matlab matplotlib maven microcontroller* mongodb mql multithread* mutex
    my_code mysql next_js nextjs nginx node_js nodejs npm numpy oauth object_oriented oop opencv opengl pascal php
    pine_script pinescript postgres* power_bi power_query powershell programación programação programmation
    programmazione programmer* programmier* programming prolog pseudocode pygame pyqt* pyspark python pytorch quellcode
    raspberry_pi reactjs recursion redis refactor* regex* regular_expression* rust_code scala scipy sdk segfault
    segmentation_fault selenium shader* shell_script sklearn solidity some_code source_code spring_boot sql sqlite ssh
    stack_trace stdin stdout streamlit sudo svelte swiftui systemd tailwind tcp telegram_bot tensorflow terraform
    the_code this_code thuật_toán time_complexity tkinter typescript udp unit_test* userscript vba verilog vhdl
    visual_studio vite vs_code vscode vue web_app* webgl webhook* webpack websocket* winforms wordpress wpf
    write_a_function write_a_program write_code xcode xml yaml
    джава* код кода коде пайтон* питон* программиров* скрипт*
    c语言 r语言 アルゴリズム コンパイル スクリプト ソースコード データベース プログラミング 二叉树 代码 代碼 函数实现
    前端 单片机 后端 実装 报错 指针 数据库 时间复杂度 正则 正規表現 源码 爬虫 程式 算法 編程 线程 编程 编译 编译器 脚本
    输入格式 输出格式 链表
    깃허브 데이터베이스 도커 디버깅 리눅스 리액트 백엔드 소스코드 알고리즘 자료구조 자바스크립트 정규식 정규표현식
    컴파일 코딩 쿼리 파이썬 프로그래밍 프론트엔드
"""
_CODING_WEAK = """
    algorithm* algorithme* algoritmo* android angular app application archivo* arquivo* array* async automat* aws azure
    banco_de_dados base_de_datos binary bit boolean bot browser buffer bug bugs button byte* cache callback* cell*
    chương_trình class client code codice coding column* command compile* component* config* cpu csv código* dart
    database dataset datei* datenbank* deep_learning deploy* developer directory disk driver* echo embedding* encrypt*
    endpoint* engine erreur error excel exception execute* exploit* export fehler fichier* file files firewall flask
    flutter folder* fonction framework función function functions funkcj* funktion funzione função game gpu hardware
    hash* hex* http hàm implement* implément* import in_c in_go index input install* int integer interface iterat* java
    kernel kod* library linux list llm log logs loop machine_learning macro malware memory method mod model module
    network neural_network* node* null object optimiz* output package pandas parameter* parse* perl pixel* plugin
    pointer* print* processor program programa programm programme protocol query queue react recursive register* render*
    repo* return* roblox ruby runtime rust schema script scripts server servers serveur servidor simulat* software sort*
    spreadsheet stack string strings struct swift syntax table terminal test_case* thread* token* transformer* ubuntu ui
    unity unreal url user variable* void vulnerab* website widget* windows
    алгоритм* библиотек* бот* данных запрос* класс* команд* массив* нейросет* ошибк* переменн* приложени* программ*
    реализ* сайт* сервер* строк* таблиц* файл* функци* цикл*
    エラー クラス コード サーバ ファイル プログラム 内存 函数 参数 变量 変数 字符串 实现 对象 开发 循环 接口 插件 数据
    数组 文件 文字列 服务器 框架 模块 模型 程序 系统 网络 网页 语言 调用 输入 输出 运行 配列 配置 関数
    _짜 구현 라이브러리 문자열 반복문 배열 변수 서버 스크립트 에러 오류 자바 정렬 코드 클래스 파일 프로그램 함수
"""

_MATH_STRONG = """
    abelian ableitung* algebra* antiderivative arithmetic asymptot* axiom* banach bayes* berechne* bijecti* binomial
    calcola* calcula calculate calcule calculus cardinality chứng_minh circumference combinatori* complex_number*
    compound_interest confidence_interval conjecture coprime cosine denominator derivada* derivative_of determinant
    differential_equation* divided_by divisible divisor* dérivée* ecuaci* eigen* ellipse equation* equazion* equaç*
    equilateral euler* expected_value exponent exponents factorial factoris* factoriz* fibonacci fourier game_theory
    gauss* gcd geometry gleichung* graph_theory group_theory hamiltonian hilbert homomorphi* how_many_ways hyperbola
    hypotenuse injective integral_of integrals intégrale* irrational_number* isomorphi* isosceles lagrang* laplace lemma
    linear_algebra logarithm* manifold* markov matemátic* math mathemati* maths mathémati* matrices modulo multiplied_by
    natural_number* normal_distribution number_theory numerator oblicz* orthogonal parabola parallelogram parametri*
    perimeter permutation* perpendicular phép_tính phương_trình pi_r poisson polinomio* polynomial* polynôme*
    positive_integer* prawdopodobie* present_value prime_number* primes primzahl* probabilidad* probability probabilità
    probabilité* prove_that pythagor* quadratic quadrilateral radian* random_variable* rational_number* raíz_cuadrada
    real_number* riemann* równani* set_theory sine solve_for square_root* standard_deviation surjective tam_giác
    tensor_product teorema tetrahedron theorem* theta théorème topolog* toán trapezoid trig trigonometr* tích_phân
    vector_space* wahrscheinlichkeit* without_replacement word_problem xác_suất équation* đạo_hàm
    алгебр* вероятност* вычисл* геометри* делител* докажи* дроб* интеграл* косинус* логарифм* математи* многочлен*
    множеств* неравенств* окружност* посчита* производн* рассчита* синус* теорем* треугольник* уравнени*
    三角形 不等式 代数 几何 向量 因数分解 圆心 多项式 定理 定积分 实数 导数 平方根 微分 微积分 抛物线 数列 数学 整数
    數學 方差 方程 无向 最大值 最小值 有向图 期待値 期望值 椭圆 概率 機率 求めなさい 求めよ 求解 求证 特征值 矩阵 確率
    積分 素数 自然数 計算して 计算出 质数
    경우의_수 계산하 계산해 곱하기 구하시오 구하여라 기댓값 다항식 더하기 로그함수 미분 방정식 부등식 삼각함수 삼각형
    수열 수학 인수분해 자연수 적분 제곱 최대공약수 최소공배수 표준편차 행렬 확률
"""
_MATH_WEAK = """
    acceleration angle* annual* approximat* area average axis balls bao_nhiêu beweis* calcul* calculat* cards celsius
    chance* circle* cm coefficient* coin* combien compute consecutive constant continuous converge* coordinate*
    correlation cube curve* cuánt* decimal* degree* demuestra density derivative* derive determine diameter dice
    differentia* digit* dimension* distance distribution divid* dreieck* démontre* each energy equal* estimat* evaluate
    expected find_all find_the finite fläche* force formel* formula* formule* fraction* friction function fórmula*
    given_that gram* graph gravity half halla* height how_many how_much hypothesis ile inequality infinite integer*
    integral integrate interess* interest interest_rate juros kg km largest length let limit line_segment linear liter*
    litre* logic* löse* marbles mass matrix maximi* maximum median meter* metre* minimi* minimum minus ml mm momentum
    mph multipl* nombre number numbers número* odd odds optimal per_hour percent* plane plus polygon pressure prime
    product_of profit proof prove puzzle quant* radius random* rate ratio reasoning rectangle* regression remainder
    resolva resolver resuelve riddle root* résou* sequence series show_that simplify slope smallest solve soma somme
    speed sphere square statistic* step_by_step subset* subtract* such_that sum suma summe suppose symmetr* tangent tasa
    taux theory times total triangle* triángulo* triângulo* twice tính tỷ valeur valor* value_of variance vector*
    velocity vertex vertices voltage volume weigh* wert width wie_viel* zahl* área
    вектор* график* длин* задач* значени* кг км коэффициент* масс* матриц* найди* найти площад* посчитай* процент* равн*
    радиус* расстояни* рассчит* решени* реши* сколько скорост* см сумм* точк* угол* формул* функци* чисел числ*
    _求 いくつ 个数 体积 公式 几个 几种 函数 分布 利率 半径 坐标 多少 已知 平均 序列 最多 最少 极限 比例 积分 等于 行列
    角度 解い 計算 証明 计算 证明 距离 速度 重量 长度 集合 面积 面積
    _값 _몇 _합 개수 계산 공식 구하 구해 극한 나누 넓이 반지름 부피 비율 소수 속도 얼마 이자 정수 증명 퍼센트 평균 풀어
    함수
"""

_WRITING_STRONG = """
    a_dialogue a_joke a_rap a_scene a_song a_speech a_story a_tweet ad_copy alternate_history an_essay backstory ballad
    bedtime_story blog_post bài_hát bài_rap bài_thơ bài_văn báseň canzone captions cerita chorus copypasta cover_letter
    creative_writing creepypasta cuento câu_chuyện diary_entr* diss_track drehbuch eine_geschichte epilogue eulogy fable
    fairy_tale fan_fiction fanfic* fic fictional filastrocca flash_fiction gedicht* greentext guion guión haiku*
    haiku_about hikaye* in_the_style_of instagram_post jokes journal_entry kurzgeschichte kịch_bản limerick*
    limerick_about linkedin_post lyrics monologue märchen narrator opowiadani* paraphrase parody pickup_line* piosenk*
    play_the_part play_the_role plot_twist poem poem_about poema* poems poesia poesie poesía poetry poème* poésie
    pretend_to_be pretend_you* product_description prologue proofread* protagonist puisi puns příběh* racconto
    rap_battle redação rephrase reword rhyme rhymed rhymes rhyming role_play* roleplay* roteiro* scene_where screenplay
    script_about script_of script_where scénario* scénář* short_story sitcom skit slogan* song_about songtext* sonnet
    stand_up stanza* stay_in_character story_about story_of story_where storyline storytelling tagline* truyện um_conto
    uma_história uma_música un_relato una_canción una_historia una_storia une_chanson une_histoire verse wiersz*
    worldbuilding write_a_letter write_an_email şiir
    анекдот* в_стиле куплет* монолог* персонаж* песню поздравлени* припев* рассказ рифм* ролев* рэп* сказк* слоган*
    сочинени* сочини* стих* сценари* сюжет* фанфик* эссе
    なりきっ エッセイ キャッチコピー キャラクター設定 セリフ ポエム ロールプレイ 人设 仿写 作文 俳句 剧情 剧本 創作 劇本
    台本 台词 对仗 对联 小說 小説 小说 川柳 情书 打油 扩写 扮演 押韵 改写 故事 散文 文案 歌詞 歌词 段子 润色 演讲稿 物語
    短歌 童话 笑话 续写 脚本を 角色扮演 詩 诗
    _가사_ _가사를 _동화 _시_써 _시_한 _시를 글짓기 단편 대본 랩_가사 롤플레이 삼행시 상황극 세계관 소설을 수필 슬로건
    시나리오 에세이 자기소개서 자소서 창작 축사
"""
_WRITING_WEAK = """
    anime article aufsatz author* brief canción caption* carta cartoon* catchy cena chanson chapter* character*
    come_up_with comedy comic* compose continue conversation* correo creative* describe description dialog* diario
    diálogo* diário draft dragon* dramatic email emotion* ending engaging ensayo epic episode escena escrev* escrib*
    essay* estilo fantasy fiction* film* first_person funny generate genre geschichte heartfelt hero hilarious histoire
    historia história horror humor* humorous imagine inspir* instagram invent joke* kingdom letra letter lettre lied
    literary lore magic* make_up manga melody meme* metaphor* movie mysterious napisz napiš narra* narrat* nhân_vật
    novel paragraph* persona personage* personaje* personality personnage* plot poetic post pretend rap redact* rede
    redij* rewrite roast romance romantic rédige* sarcas* satir* scene* schreib* script scrivi scène sentence* smile*
    song* speech stil storia stories story style style_of szene tale tiktok title toast tone tragic trailer tweet twist
    tạo verfass* verse* villain vivid* viết whisper* witty wizard* write writing youtube écri*
    видео геро* глав* диалог* истори* книг* напиши* опиши* перепиши* песн* письмо пост представь* придумай* продолжи*
    реклам* ролик* роман* смешн* стать* стиле текст* шутк* юмор*
    キャラ ストーリー タイトル メール 一篇 一首 主人公 主角 人物 会話 作って 作成 写 创作 口調 句子 场景 寫 对话 封信
    幽默 性格 情感 情节 手紙 描写 文学 文章 日記 書いて 标题 视频 角色 設定 邮件 风格
    _글_ _글을 _메일 _써_ _써주 _써줘 감동 노래 다듬어 대사 등장인물 문구 블로그 소설 스타일 스토리 이메일 이야기 작성
    재미있 주인공 지어 캐릭터 편지
"""

CUES = {
    Category.CODING: (_CODING_STRONG, _CODING_WEAK),
    Category.MATH: (_MATH_STRONG, _MATH_WEAK),
    Category.WRITING: (_WRITING_STRONG, _WRITING_WEAK),
}
