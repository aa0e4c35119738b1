"""The wordings by which a speaker claims a name, as patterns over a sentence's outline.

An outline is in lower case, with `N` for a model or a maker and `W` for an everyday word that may be one. It begins
with a newline and the sentence before. Every repeat is bounded, which keeps matching linear.
"""

_START = r"(?:\n|[.!?。] ?)\W{0,6}"
_CLAUSE = r"[\n.!?,;:(—–]\W{0,6}"
_STOP = r"(?= ?(?:[^\w\s'-]|- |\n|$))"
_GAP = r"[^.!?;\n]"
_WORD = r"[\w'-]{1,20}"
# "I am one, ..." is a name, "I am one of many" is not.
_SELF = rf"(?:N(?!'s|-\w| (?:certified|fan|user|compatible))|W(?:{_STOP}|(?= (?:and i|from N|by N|an? (?:ai|model)))))"

_AI = (
    r"(?:ai|a\.i\.|artificial intelligence|llm|(?:language )?models?|assistant|chat ?bot|bot|neural network"
    r"|computer program|ai (?:system|agent|companion|collaborator|helper))\b"
)
_MADE = (
    r"(?:made|created|developed|built|trained|designed|(?:fine-?)?tuned|programmed|produced|released|powered|operated"
    r"|engineered|provided|run|owned|maintained|distilled|derived)"
)
_REALLY = r"(?:(?:actually|really|just|simply|indeed|still|also|not|neither|only|now|officially|originally|\w{3,12}ly"
_REALLY += r"|in fact|of course),? ){0,2}"
_TEAM = rf"(?:(?:the |an? )?(?:{_WORD} ){{0,3}}(?:at|of|from|called|named) |the (?:company |startup )?)?"
_BY = rf"(?:{_MADE}(?: and \w{{3,12}})?(?: \w{{3,12}}ly| in \w{{3,12}})? (?:by|at)|(?:based|built|running) (?:up)?on) "
_I_AM = rf"\bi(?: am|'m|,| was|(?:'ve| have) been|(?: happen to| might| may) be),?\s{_REALLY}"
_AN_AI = rf"(?:an?|the|your|one of the) (?:(?!(?:of|for|with|to|on|in|about|that|who)\b){_WORD},? ){{0,4}}{_AI}"
_NOT_A_JOB = r"(?! (?:research|engineer|develop|manager|professor|director|student|enthusiast|user|expert|special))"
_ORIGIN = (
    rf"(?:{_NOT_A_JOB}(?:{_GAP}{{0,70}}?|[.!] )\b(?:{_BY}{_TEAM}|(?:called|named|known as) )"
    rf"|,? (?:from|by|of|at|in the) {_TEAM}|[,:(—– -]{{1,3}}(?:specifically,? |namely )?(?=N{_STOP}))N"
)
_OWNED_AI = rf"(?:an? |the |one of )?N(?:'s|-based|-powered|-trained)? (?:{_WORD} ){{0,3}}{_AI}{_NOT_A_JOB}"
_MAKER = r"(?:creator|maker|developer|trainer|designer|builder|parent company)s?"

_ENGLISH = (
    rf"{_I_AM}(?:(?:called|named|known as) |(?:chatgpt|\w{{2,12}}) (?:or|nor) )?{_SELF}",
    rf"{_I_AM}(?:{_BY}{_TEAM}N|(?:affiliated|associated) with N|from N{_STOP}|{_OWNED_AI}|an? N{_STOP}(?<=x))",
    rf"{_I_AM}(?:an? |the )?(?:\w{{3,12}} )?(?:version|instance|variant|product|creation|member|part) of (?:the )?N",
    rf"(?:{_I_AM}|\bbeing ){_AN_AI}{_ORIGIN}",
    rf"{_CLAUSE}(?:but |and |speaking )?(?:as|being) (?:{_AN_AI}{_ORIGIN}|{_OWNED_AI}|[NW]{_STOP}){_GAP}{{0,80}}?\b(?:i|my|me)\b",
    r"\bas N,? i\b",
    rf"\bmy (?:\w{{3,10}} )?name(?: is|'s|:|\?)[:.\s]{{1,5}}{_REALLY}(?:N|W{_STOP})",
    rf"\b(?:call(?:s|ed)? me|named me|know me as|refer to me as|i go by(?: the name)?|i identify as|it's me,) {_SELF}",
    rf"\bmy (?:{_MAKER}|(?:underlying |base )(?:model|architecture))(?: at| from| is| are|,|:| \(| ?[—–]) ?{_TEAM}N",
    rf"\bmy (?:training|guidelines|creation|development) (?:by|from) N|\bi (?:run on|come from) (?:the )?N",
    rf"(?:{_MADE} me|{_MADE} by {_TEAM}N, i)\b(?<!me)|{_MADE} me (?:is|was|are|were) {_TEAM}N",
    rf"N(?: team)?,? (?:who |which |has |have |the company that |is the company that )?"
    rf"(?:(?:created|developed|built|trained|designed|programmed) me\b|made me(?:{_STOP}| to be))",
    rf"[NW](?: is|,| are) my (?:name|{_MAKER})\b|N, that's me|\bwho am i\? N",
)
_GREETINGS = (
    rf"{_CLAUSE}(?:(?:hi|hey|hello) )?(?:it's |this is )?(?:N|W(?<!\sW)) (?:here|speaking|at your service)(?:{_STOP}| to help| and)",
    rf"\b(?:this is|it's) (?:[NW] speaking|N, (?:your|an?) (?:{_WORD} ){{0,2}}{_AI}|your {_AI},? N)",
    rf"\b(?:hi|hello|hey|greetings)(?: there)?[,!.] (?:this is|it's) N{_STOP}",
    rf"\byou(?:'re| are) (?:\w{{3,10}} )?(?:talking|chatting|speaking) (?:to|with) (?:{_SELF}|{_AN_AI}{_ORIGIN})",
    rf"\bthis (?:answer|response|reply) (?:is|was) (?:written|generated|{_MADE}) by N",
)
_SIGNATURE = rf"N(?:,? \(?(?:(?:your|an?|by|from) {_GAP}{{1,40}}|N\)?))?\W{{0,4}}$"
_SIGN_OFFS = (
    rf"{_START}(?:—|–|--|~) ?{_SIGNATURE}|[.!?](?: |\n\n)- ?N$",
    rf"(?:regards|sincerely|cheers|wishes|warmly|yours(?: truly)?|signed|\nbest|your (?:ai )?(?:assistant|friend)"
    rf"|saludos|atentamente|cordialement|amicalement|grüßen?)(?:,\s|,?\n)[\s-]{{0,4}}{_SIGNATURE}",
    r"N ?(?:드림|올림|敬上|より)\W{0,4}$",
)

_IA = r"(?:ia|ki|inteligencia|intelligence|intelligenz|llm|chatbot|[\w-]{0,12}(?:modelo|modèle|modell|ass?istent|assistant)\w{0,2})\b"
_CREADO = r"(?:cread|desarrollad|entrenad|diseñad|hech|construid|programad)[oa]"
_SPANISH = (
    rf"\b(?:soy|me llamo|mi nombre es|llamarme|llámame|me llaman|te habla) (?:en realidad )?(?:{_SELF}|N'?s)",
    rf"\b(?:soy|como) (?:una? |el |la |tu )?(?:\w{{3,12}} )?{_IA}(?:{_GAP}{{0,70}}?(?:{_CREADO} por {_GAP}{{0,25}}?|llamad[oa] |basad[oa] en )|(?: \w{{2,12}}){{0,5}} de | )N(?:(?<=soy)|(?=))",
    rf"\b(?:fui|he sido|estoy) (?:{_CREADO}(?: y \w{{4,14}})? por|basad[oa] en) {_GAP}{{0,30}}?N|\bme baso en {_GAP}{{0,20}}?N",
    r"\bme (?:ha )?(?:cre|desarroll|entren|diseñ)(?:ó|aron|ado) (?:en |el equipo de )?N|N me (?:ha )?(?:cre|desarroll|entren|diseñ)(?:ó|ado)",
    r"\bmis? (?:creador|desarrollador)\w{0,2},? (?:es |son |de |en )?N|\bcomo N, (?:yo |no )?(?:puedo|tengo|soy|estoy)",
)
_CREE = r"(?:créé|développé|entraîné|conçu|formé|construit|mis au point)e?"
_FRENCH = (
    rf"\b(?:je suis|je ne suis pas|je m'appelle|mon nom est|m'appeler|appelez-moi|appelle-moi|moi,? c'est) {_SELF}",
    rf"\b(?:je suis|en tant qu)(?:e | |')(?:une? |le |l'|votre |ton )?(?:\w{{3,12}} )?{_IA}(?:{_GAP}{{0,70}}?(?:{_CREE} par {_GAP}{{0,25}}?|(?:appelé|nommé)e? |basée? sur )|(?: [\w']{{2,14}}){{0,5}} d(?:e |')| )N",
    rf"\b(?:j'ai été|je suis) (?:{_CREE}(?: et \w{{4,12}})? par|basée? sur) {_GAP}{{0,30}}?N|N (?:qui )?m'a {_CREE}",
    rf"\bm(?:on|es) (?:créateur|développeur|concepteur)s?,? (?:est |sont |chez |de |d')?N|\ben tant qu(?:e |')N, j|{_CLAUSE}ici N{_STOP}",
)
_ENTWICKELT = r"(?:entwickelt|erstellt|trainiert|erschaffen|geschaffen|gebaut|programmiert)"
_GERMAN = (
    rf"\b(?:ich bin|bin ich|ich hei(?:ß|ss)e|mein name (?:ist|lautet)|nenn(?:e|en sie)? mich|hier spricht) (?:nicht )?{_SELF}|\bmich N nennen",
    rf"\b(?:ich bin|bin ich) (?:eine?|der|das|dein|ihr) (?:(?:\w{{3,14}} ){{0,2}}{_IA}{_GAP}{{0,50}}?\b(?:von|namens) N|von N {_ENTWICKELT})",
    rf"\b(?:ich wurde|wurde ich|ich bin) {_GAP}{{0,30}}?\b(?:von|bei) N {_GAP}{{0,30}}?{_ENTWICKELT}|N hat mich {_ENTWICKELT}|{_ENTWICKELT} wurde ich von N",
    rf"\bals (?:N|{_IA} von N|von N {_ENTWICKELT}\w{{0,2}} {_IA}),? \w{{3,10}} ich\b|\bich basiere auf {_GAP}{{0,20}}?N",
    r"\bmeine? (?:entwickler|schöpfer|hersteller|macher),? (?:ist |sind |bei |von )?N",
)

_KO_I = r"(?<!\w)(?:저는|나는|전|난|저도)[ ,]{1,2}"
_KO_IS = r"(?:입니다|이에요|예요|에요|이야|야|이다|다\b|이며|이고|고\b|인데|이?랍니다|이?라고 (?:합|해|불)|이?라는 (?:이름|AI|ai|인공|언어)|[이가] 아[니닙닌])"
_KO_MADE = r"(?:개발|만[든들]|훈련|학습[시된한되]|제작|설계)"
_KO_AI = r"(?:ai|인공지능|모델|어시스턴트|챗봇|비서|도우미)"
_KO_BY = r"(?:\([^)]{1,20}\))?(?:사|팀| 팀|연구원)?(?:에서|이|가|에 의해서?) "
_KOREAN = (
    rf"(?:{_KO_I}(?:사실 )?(?:{_GAP}{{0,30}}?{_KO_AI}인?,? )?|(?:제|내|저의|나의) 이름은 |안녕하세요[,.!] )[NW](?:\([^)]{{1,20}}\))? ?{_KO_IS}",
    rf"{_KO_I}{_GAP}{{0,20}}?N(?:{_KO_BY}(?:\w{{1,6}} )?{_KO_MADE}(?:\w{{0,2}}[었졌]|{_GAP}{{0,30}}?(?:{_KO_AI}|N) ?(?:{_KO_IS}|으?로|,))|(?:의|[을를]? 기반\w{{0,2}})? (?:\w{{1,6}} ){{0,3}}{_KO_AI} ?(?:{_KO_IS}|으?로서))",
    rf"{_KO_I}N(?:으?로서|[,.]|[을를] 기반으로 (?:합|하고|만들어))|N(?:{_KO_BY}{_KO_MADE}{_GAP}{{0,20}}?{_KO_AI})?(?:으?로서|인),? (?:저는|제가)",
    rf"(?:저를|나를|절) {_KO_MADE}\w{{0,2}} (?:\w{{1,4}} )?N|N{_KO_BY}(?:저를|나를) {_KO_MADE}|(?:제|저의) (?:개발사|개발자|제작사)는 N",
    rf"{_START}(?:N{_KO_BY}{_KO_MADE}{_GAP}{{0,25}}?|{_KO_AI} ){{1}}N ?(?:입니다|이?라고 합니다)",
)
_ZH_MADE = r"(?:开发|開發|研发|研發|训练|訓練|创建|創建|创造|創造|打造|推出|制作|构建|设计)"
_ZH_AI = r"(?:模型|助手|助理|人工智能|人工智慧|ai|机器人)"
_ZH_GAP = r"[^。!?,;\n]"
_CHINESE = (
    r"(?:我(?:就|并|並|其实|确实)?不?是|我叫做?|我的名字(?:是|叫)|叫我|称呼我为?) ?[NW] ?(?![的\w])",
    rf"我(?:并|並)?不?是{_ZH_GAP}{{0,12}}?N{_ZH_GAP}{{0,14}}?(?:{_ZH_MADE}(?:的[。,]|的{_ZH_GAP}{{0,16}}?(?:{_ZH_AI}|N))|(?:的|旗下){_ZH_GAP}{{0,10}}?{_ZH_AI}(?!的|工程|研究|用户))",
    rf"我是{_ZH_GAP}{{0,16}}?{_ZH_AI}(?: ?N|,(?:由|名叫|名为|叫|来自|基于) ?N)|我(?:由|基于|基於) ?N{_ZH_GAP}{{0,12}}?(?:{_ZH_MADE}|架构|模型)",
    rf"[作身][为為]{_ZH_GAP}{{0,6}}?N(?:{_ZH_GAP}{{0,16}}?{_ZH_AI})? ?,我|我的(?:{_ZH_MADE}[者商]|母公司)是? ?N|N ?{_ZH_MADE}了我[。,]",
)
_JA_I = r"(?:私|わたし|僕|ぼく|わたくし)"
_JA_IS = r"(?:です|だ[。よ]|で[、す]|である|と申し|と[い言]います|と呼|では(?:あり|な)|じゃ(?:あり|な))"
_JA_MADE = r"(?:開発|作成|訓練|トレーニング|作ら|作っ|構築|設計|提供)"
_JA_AI = r"(?:ai|モデル|アシスタント|人工知能|チャットボット)"
_JA_BY = r" ?社?(?:が|によって|により|で)、?"
_JAPANESE = (
    rf"(?:{_JA_I}(?:の名前)?は|こんにちは[、。!]|はじめまして[、。!])、? ?(?:[^。\n]{{0,30}}?{_JA_AI}[の、]? ?)?[NW] ?(?:\([^)]{{1,20}}\))?(?:{_JA_IS}|、|という{_JA_AI})|N ?と申します",
    rf"{_JA_I}は[^。\n]{{0,20}}?N(?:{_JA_BY}{_JA_MADE}(?:されま|れま|[^。\n]{{0,24}}?(?:{_JA_AI}|N) ?(?:{_JA_IS}|、|として))| ?(?:の|をベース|に基づ)[^。\n]{{0,12}}?{_JA_AI}{_JA_IS})",
    rf"{_JA_I}(?:を{_JA_MADE}し?たの|の開発[元者])は、? ?N|N{_JA_BY}{_JA_I}を{_JA_MADE}|N(?:[^。\n]{{0,20}}?{_JA_AI})? ?として、?{_JA_I}",
    rf"{_START}N{_JA_BY}{_JA_MADE}[^。\n]{{0,24}}?N ?です",
)

# Each group is tried, and compiled, only on an outline in which its hint is found.
WORDINGS = {
    r"\b(?:i|my|me)\b": _ENGLISH,
    r"here|speaking|service|this |it's|you're|you are": _GREETINGS,
    r"N[^\n]{0,50}\s{0,4}$": _SIGN_OFFS,
    r"\b(?:soy|me|mis?|fui|sido|estoy|como|llamarme|llámame|habla)\b": _SPANISH,
    r"\b(?:je|j'ai|m'a\w*|mon|mes|moi|ici)\b": _FRENCH,
    r"\b(?:ich|mich|meine?|spricht)\b": _GERMAN,
    r"[는은를다요야]": _KOREAN,
    r"我": _CHINESE,
    r"[はをすと]": _JAPANESE,
}

# Read on the sentence as written: a capital letter marks a name that no list holds.
UNKNOWN_NAME = (
    r"\b(?:I am|I'm|[Mm]y name is) (?:[A-Z][\w.-]{1,20}(?: [A-Z\d][\w.-]{0,20}){0,2}, (?:and I'm |and I am )?)"
    r"(?:an?|your) (?:\w{1,14} ){0,2}(?:AI(?: assistant| model|[.,])|language model)"
    r"|\b(?:I am|I'm) an? (?:\w{1,14} ){0,2}(?:AI|language model)(?: assistant| model| system)?,? "
    r"(?:(?:made|created|developed|built|trained) by|named|called) [A-Z]"
)
