"""Every alphabet, a row each:

    code | English name | own name | keys | accented forms | rules | commonest letters first

A rule ``x>y`` reads x as the letter y, and ``x=yz`` lets an answer spell x as yz. A code that
begins with "und" is for words whose language is not known. ``tools.packs`` rewrites the last
column from each language's words; the names are Unicode CLDR's.
"""

TABLE = """
und|||abcdefghijklmnopqrstuvwxyz|àáâãäåāăąæçćčďđèéêëēėęěğìíîïīįıĺľłńňñòóôõöōőøœŕřśšşșßťţțùúûüūůűųýÿźžż||esiarntolcdugpmhbyfvkwzxjq
und-Arab|||ابتثجحخدذرزسشصضطظعغفقكلمنهةويءپچژگٹڈڑںھے|أإآؤئ|ى>ي ی>ي ک>ك ہ>ه ٱ>ا|الرمةبويتسنكقدحفعج
und-Beng|||অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতৎথদধনপফবভমযরলশষসহৰৱ|||রকলনটসবমপ
und-Cyrl|||абвгґдђѓеєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя|ё||оеаинтсрвлкмдпуяызбгчь
und-Deva|||अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसहळऍ|||रकलनटसबमपत
af|Afrikaans|Afrikaans|abcdefghijklmnopqrstuvwxyz|áâéèêëîïôöû||ersoalkitnpbmudgvwfhyjx
ak|Akan|Akan|abdeɛfghiklmnoɔprstuwy|||aeknotsirmuɛdbɔwpylhfg
ar|Arabic|العربية|ابتثجحخدذرزسشصضطظعغفقكلمنهةويء|أإآؤئ|ى>ي ی>ي ک>ك ٱ>ا|اريةمولبنسقتكفدعحطجشزصخهضغذءثظ
as|Assamese|অসমীয়া|অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযৰলৱশষসহৎ|||ৰকলবটপমনচতডগসহজফইযণছদষশভৱআউখঘধঅথঠএঙওঞঢঔৎঋঈঐঝ
az|Azerbaijani|azərbaycan|abcçdeəfgğhxıijkqlmnoöprsştuüvyz||I>ı İ>i|arilntksoəqmıdyubepşüzçvcfğgöhxj
ba|Bashkir|башҡорт|аәбвгғдҙежзийкҡлмнңоөпрсҫтуүфхһцчшщъыьэюя|ё||атрклоеынсиумбҡәйшпгдһяҙғфүвөьзҫңючэжхцъщ
be|Belarusian|беларуская|абвгдеёжзійклмнопрстуўфхцчшыьэюя|||акнрлтоыісеупмявдбгчзьцшэжфхйўёю
bg|Bulgarian|български|абвгдежзийклмнопрстуфхцчшщъьюя|||акоеинлртспвбмдъучгзцфяшжйхщюь
bn|Bangla|বাংলা|অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতৎথদধনপফবভমযরলশষসহ|||রকলটবসনমপযডতগজফচশইদহভউআওছখণঙঅঘধথষঠঝএঞৎঔঢঈ
br|Breton|brezhoneg|abcdefghijklmnñoprstuvwxyz|êù||eraonlikutsdzghmbpvcwfñjy
bs|Bosnian|bosanski|abcčćdđefghijklmnoprsštuvzž||ð>đ|aikorentlsupjvmdbcgčšzfćžhđ
ca|Catalan|català|abcçdefghijklmnopqrstuvwxyz|àéèíïóòúü||aeortilsncdmupbgfvxqyhjçzkw
cs|Czech|čeština|abcčdefghijklmnopqrřsštuvwxyzž|áďéěíňóťúůý||aokelinrtvsuypmcbdhčzšjžřfgxw
cv|Chuvash|чӑваш чӗлхи|аӑбвгдеӗжзийклмнопрсҫтуӳфхцчшщъыьэюя|ё||арктлиунеӑпӗмсоҫвхчшйбдгфыьӳцзжюяэщ
cy|Welsh|Cymraeg|abcdefghijlmnoprstuwy|áàâäéèêëíìîïóòôöúùûüẃẁŵẅýỳŷÿ||arenloidwscygtfbhpmuj
da|Danish|dansk|abcdefghijklmnopqrstuvwxyzæøå||å=aa|erslkntaoidgbumpfvøhæjyåcxw
de|German|Deutsch|abcdefghijklmnopqrstuvwxyz|äößü|ä=ae ö=oe ü=ue|easrnltiuhkocbfgmdpwzyvxqj
dsb|Lower Sorbian|dolnoserbšćina|abcčćdeěfghijkłlmnńopqrŕsšśtuvwxyzžź|ó||aokrnwiestlupcjymbgdłšzěfńžhćśźŕ
el|Greek|Ελληνικά|αβγδεζηθικλμνξοπρστυφχψω|άέήίϊΐόύϋΰώ||αοιτρκσελνπυμηγφδβχωθζξψ
en|English|English|abcdefghijklmnopqrstuvwxyz|áéí||esirantolcdugpmhbyfvkwzxqj
es|Spanish|español|abcdefghijklmnñopqrstuvwxyz|áéíóúü||aoeriltncsdmupbgfvhjzqñyxwk
et|Estonian|eesti|abcdefghijklmnopqrsšzžtuvwõäöüxy|||aiklertsunopmvdghäbjõüföšž
eu|Basque|euskara|abcdefghijklmnñopqrstuvwxyz|ç||airoetklnubzsgmpdhxfjcyw
fa|Persian|فارسی|ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء|آأؤئ|ي>ی ى>ی ك>ک ة>ه ە>ه ۀ>ه|ایرونبتهکسلمدشگفپزخقچجعطحغصذژظث
fi|Finnish|suomi|abcdefghijklmnopqrstuvwxyzåäö|šž||iakltuseornpmvhäjydögbfc
fo|Faroese|føroyskt|aábdðefghiíjklmnoóprstuúvyýæø|||raslitukneobgmpvfdjóhðyøáúíýæ
fr|French|français|abcdefghijklmnopqrstuvwxyz|àâæçéèêëîïôœùûüÿ||eaoritnulcspmdbhgvfqyxjzkw
ga|Irish|Gaeilge|abcdefghilmnoprstu|áéíóú||aircoelsnthgubdmpf
gd|Scottish Gaelic|Gàidhlig|abcdefghilmnoprstu|àèìòù||aierhncolsdgtbumpf
gl|Galician|galego|abcdefghijklmnñopqrstuvwxyz|áéíïóúü||aoerilctnspmdubgvfxhzñqkwy
gu|Gujarati|ગુજરાતી|અઆઇઈઉઊઋઍએઐઑઓઔકખગઘઙચછજઝઞટઠડઢણતથદધનપફબભમયરલવશષસહળ|||રકસટલનપમબડવગતફયજહચશઇદળણખઘઝધઅથએઆઉઈછષઓભઑઢઠઊઍ
ha|Hausa|Hausa|abɓcdɗefghijkƙlmnorstuwyƴz|||ainrkutsolebmwdgyfhƙjczɗɓ
he|Hebrew|עברית|אבגדהוזחטיכלמנסעפצקרשת||ך>כ ם>מ ן>נ ף>פ ץ>צ|וירמנלבתהפקעשחסדאטגכצז
hi|Hindi|हिन्दी|अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह|||रकलसटबमपनडगतचफहयजवदशइखआछउअधईषथघणएभझढऔऑऊठओ
hr|Croatian|hrvatski|abcčćdđefghijklmnoprsštuvzž||ð>đ|aiokrneltsupvjmcbdčgzšžćfhđ
hsb|Upper Sorbian|hornjoserbšćina|abcčćdeěfghijkłlmnńopqrřsštuvwxyzž|ó||aokrnwietslpjuymbhcdłčšzěćžgfńř
hu|Hungarian|magyar|abcdefghijklmnoöpqrstuüvwxyz|áéíóőúű|õ>ő û>ű|aoserlktinzgmupyvcbdhfjöüx
hy|Armenian|հայերեն|աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆև|||աոնրկիետւմսղվլգյպբթքդռցշհխձփծզջչճֆևօըժէ
id|Indonesian|Indonesia|abcdefghijklmnopqrstuvwxyz|||aneitrkusplmgobdhcjywfvzx
ig|Igbo|Asụsụ Igbo|abcdefghiịjklmnṅoọprstuụvwyz|||akeiụnọrgwobutlmsịphdcyzfjvṅ
is|Icelandic|íslenska|aábdðeéfghiíjklmnoóprstuúvxyýþæö|||ralsiutknegbómhfjpoídðvöúáyæýéþx
it|Italian|italiano|abcdefghijklmnopqrstuvwxyz|àéèìòù||aoierctnlspmugdfbvhzqkyxw
ja|Japanese|日本語|あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん|がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔ|ぁ>あ ぃ>い ぅ>う ぇ>え ぉ>お っ>つ ゃ>や ゅ>ゆ ょ>よ ゎ>わ ゕ>か ゖ>け|とんつくふすはかいらりしこるほたひきうけてまろされおあへちそよみなめやえもにわむねゆのせぬ
jv|Javanese|Jawa|abcdeghijklmnoprstuwy|âåéèêìòù||anetkirusolgpmbhdwjcy
ka|Georgian|ქართული|აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ|||იარელსონმკბვტუთდხფგპქზშცწყღჩჯძჭჰჟ
kk|Kazakh|қазақ тілі|аәбвгғдежзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя|ё||атрлыкенсоқбімшипдуйгжзұүғөфвяңәьцхющчэһ
kl|Kalaallisut|kalaallisut|abcdefghijklmnopqrstuvwxyzæøå|||aitunsqrlkmepogvfj
km|Khmer|ខ្មែរ|កខគឃងចឆជឈញដឋឌឍណតថទធនបផពភមយរឫឬលឭឮវសហឡអឥឦឧឩឪឯឰឱឲឳ|||ករបសនងតលមដពទវយចអណជផគញខថឡភហឈធឆឃឧឥឌឋឪឯឬ
kn|Kannada|ಕನ್ನಡ|ಅಆಇಈಉಊಋಎಏಐಒಓಔಕಖಗಘಙಚಛಜಝಞಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಱಲವಶಷಸಹಳ|||ರಕಲಸಟನಮಗಬಪಡಯವತದಹಳಚಫಣಜಶಅಆಷಉಎಇಒಛಭಐಘಧಖಥಏಓಞಔಝಊಈಠ
ko|Korean|한국어|ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ|||ㅇㅣㅏㄹㅗㄱㅅㄴㅜㅡㅂㅓㅁㅈㄷㅍㅌㅐㅋㅔㅊㅎㅕㅛㄲㅠㅑㄸㅃㅖㅆㅉ
ky|Kyrgyz|кыргызча|абвгдежзийклмнңоөпрстуүфхцчшщъыьэюя|ё||актрнлоиесмуыбчдгпшйжүзөфвяьэюңцхъщ
lb|Luxembourgish|Lëtzebuergesch|abcdefghijklmnopqrstuvwxyz|äéë||easriltncohukmdpgbfwzvyjxq
lo|Lao|ລາວ|ກຂຄງຈສຊຍດຕຖທນບປຜຝພຟມຢຣລວຫອຮ|||ກນງມດອບຫລວສຕປຍຄຂພທຊຮຟຈຣຖຜຢຝ
lt|Lithuanian|lietuvių|aąbcčdeęėfghiįyjklmnoprsštuųūvzž|||asilktrnoueėmpdvgbyšžfjųūzcčąhįę
lv|Latvian|latviešu|aābcčdeēfgģhiījkķlļmnņoprsštuūvzž|||saiertlknuopmdvgbāzīšējcņķūfļžģhč
mi|Māori|Māori|aeghikmnoprtuw|āēīōū||akirphuteonwm
mk|Macedonian|македонски|абвгдѓежзѕијклљмнњопрстќуфхцчџш|||аокиертлнспвмудбчгзцјшфжњхќѕџѓљ
ml|Malayalam|മലയാളം|അആഇഈഉഊഋഎഏഐഒഓഔകഖഗഘങചഛജഝഞടഠഡഢണതഥദധനപഫബഭമയരലവശഷസഹളഴറൺൻർൽൾ|||കപടസരറമയവനതലർചബൽഡഗളൾഫൻഷണഴൺഹങഞജഅആശഉഎദഇഒഖഐഓധഘഭഔഊഈ
mn|Mongolian|монгол|абвгдеёжзийклмноөпрстуүфхцчшщъыьэюя|||анрглитхомсйудэбшвүцкызөчежяпьфюё
mr|Marathi|मराठी|अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसहळ|||रकसलटमडपबनगचवतहयफजदशळणअआखघइषधढझउछथओईभऑठऊएऔ
ms|Malay|Melayu|abcdefghijklmnopqrstuvwxyz|||anietrkulbgpmsohdjcyfwzvx
mt|Maltese|Malti|abċdefġghħijklmnopqrstuvwxżz|àèìòù||aitrlenuoskmbjdħpfgwġżċqxvzh
my|Burmese|မြန်မာ|ကခဂဃငစဆဇဈဉညဋဌဍဎဏတထဒဓနပဖဗဘမယရလဝသဟဠအဣဤဥဦဧဩဪဿ|||ကငပတနမရလစအသခဖထဆဘယညဝဒဂဟဗဉဓဇဦဏဥဍဈ
ne|Nepali|नेपाली|अआइईउऊऋऍएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह|||रकलसटनमपबयडगतहचफजवइभखङदउअणघशआछधएथषझढओईऐठऔञऊ
nl|Dutch|Nederlands|abcdefghijklmnopqrstuvwxyz|áäéëíïóöúü||eoartlnsikdbpgmhucvwfjzyx
no|Norwegian|norsk|abcdefghijklmnopqrstuvwxyzæøå|àéóòô||erstlkaniobpmdugfvøyhjåcæwz
om|Oromo|Oromoo|abcdefghijklmnopqrstuvwxyz|||aiorlsutbekmndhgfpyqcwjxzv
or|Odia|ଓଡ଼ିଆ|ଅଆଇଈଉଊଋଏଐଓଔକଖଗଘଙଚଛଜଝଞଟଠଡଢଣତଥଦଧନପଫବଭମଯୟରଲଳଵୱଶଷସହ|||ରକଟଲବମସପନଡଗତୟଜଚଣହଫଷଇଦଙଳଭଆଶଘଛଅୱଉଧଏଖଯଓଞଥଝଢଠଋ
pa|Punjabi|ਪੰਜਾਬੀ|ਉਊਓਅਆਐਔਇਈਏਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ|||ਰਕਲਸਟਬਮਪਨਗਤਦਡਜਫਹੜਚਵਆਈਅਖਣਘਛਇਧਝਥਭਊਉਏਐਓਔਢਯਠ
pl|Polish|polski|aąbcćdeęfghijklłmnńoóprsśtuwyzźż|||akoriestnwzlcydpmułgbójhżśfąęńźć
ps|Pashto|پښتو|ابپتټثجځچڅحخدډذرړزژږسشښصضطظعغفقکګلمنڼوهيیېۍئ|آؤ|ك>ک گ>ګ ى>ی ة>ه|وارکلنیهسيمدبپتټګېډۍشچښفغزړجخږځقڼڅعطحصظژذئض
pt|Portuguese|português|abcdefghijklmnopqrstuvwxyz|áàâãçéêíóòôõú||aoericltnsumdpbghvfqjxzkyw
rm|Romansh|rumantsch|abcdefghijklmnopqrstuvwxyz|àéèìòù||artiesnculogdhmpfvbzkyxjqw
ro|Romanian|română|aăâbcdefghiîjklmnopqrsștțuvwxyz||ş>ș ţ>ț|raeitcăonulspmbdfgșvhzțâjîxkyw
ru|Russian|русский|абвгдежзийклмнопрстуфхцчшщъыьэюя|ё||аокрнеитлспвумдбгыьйязчшфцжхющэ
sd|Sindhi|سنڌي|ابٻڀتٿٽٺثپجڄڃچڇحخدڌڏڊڍذرڙزسشصضطظعغفڦقڪکگڳڱلمنڻوهءي|آئ|ھ>ه ہ>ه ی>ي ى>ي ك>ڪ|يوارنڪلٽسمبجپگهتڊڙفدچشڻڏزکٻٿڇڦڳڍقعخڌٺطحصغڀظڄضڱذڃ
si|Sinhala|සිංහල|අආඇඈඉඊඋඍඑඒඓඔඕඖකඛගඝඞඟචඡජඣඥඤටඨඩඪණඬතථදධනඳපඵබභමඹයරලවශෂසහළෆ|||රයකලනසමපවතටබදගඩහළණඅජචෂෆඳඉඋඇඔශඑආථඹධඟභඊඒඝඛඬඤ
sk|Slovak|slovenčina|aäbcčdefghijklmnoôpqrsštuvwxyzž|áďéíĺľňóŕťúý||akoerilntsvpucydmbhčzšžjfgôäx
sl|Slovenian|slovenščina|abcčdefghijklmnoprsštuvzž|||aoikenlrtsvpjmčdcbugšzžhf
so|Somali|Soomaali|abcdefghijklmnoqrstuwxy|||ardiboslnhkugemytcqxfjw
sq|Albanian|shqip|abcçdeëfghijklmnopqrstuvxyz|||aerëitlksonmuhpdbjgfzvcyqçx
sr|Serbian|српски|абвгдђежзијклљмнњопрстћуфхцчџш|||аиокретнлспувмбдцгшзчјфћњхжљђџ
sv|Swedish|svenska|abcdefghijklmnopqrstuvwxyzåäö|àé|æ>ä ø>ö|arsltkneoigbdmpuävföhcåyjxzw
sw|Swahili|Kiswahili|abcdefghijklmnoprstuvwyz|||aiuknmotselbrgphdwyzfjcv
ta|Tamil|தமிழ்|அஆஇஈஉஊஎஏஐஒஓஔஃகஙசஞடணதநபமயரலவழளறனஜஷஸஹ|||கபடரமலசதனவயளணஸநறஙழஅஇஆஃஎஜஉஹஷஞஒஐஊஏஓஈ
te|Telugu|తెలుగు|అఆఇఈఉఊఋఎఏఐఒఓఔకఖగఘఙచఛజఝఞటఠడఢణతథదధనపఫబభమయరఱలవశషసహళ|||రకలపటసనడమగబవయతచదఫజహషఅఎఆళఉభఖశఇణఐఘధథఓఈఠఏఒఊ
tg|Tajik|тоҷикӣ|абвгғдежзиӣйкқлмнопрстуӯфхҳчҷшъэюя|ё||аоиртнкумблсдегшпвҳфзхӣчӯқҷйғяъжэю
th|Thai|ไทย|กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหฬอฮ|||รกนองมลวดสตยบหทปคขพฟถจชซผญศฮภฬษณธฝฆฐฉฎฏ
tk|Turkmen|türkmen dili|abçdeäfghijžklmnňoöprsştuüwyýz|||akrelitgnoyýsmudbpçşwüzjöhfäňž
tr|Turkish|Türkçe|abcçdefgğhıijklmnoöprsştuüvyz|âîû|I>ı İ>i ș>ş|akeritlnsomyuıbpdzüşvçfgğchöj
ug|Uyghur|ئۇيغۇرچە|اەبپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيئ|||اىتلرقۇكونەيسمچئپېشۈبزدغگۋۆخھڭفج
uk|Ukrainian|українська|абвгґдеєжзиіїйклмнопрстуфхцчшщьюя|||аконрилтіесвмпудбгяйьчзшцжхфющєї
ur|Urdu|اردو|ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے|آؤئ|ي>ی ى>ی ك>ک ه>ہ ة>ہ ۃ>ہ|ایرکونلٹسبمپہگتھدفچڈشجڑےزخقںعطحغصظژثذ
uz|Uzbek|o‘zbek|abcdefghijklmnopqrstuvxyz|||aoitrlsknhuymgqbepdcvzfxj
vi|Vietnamese|Tiếng Việt|aăâbcdđeêghiklmnoôơpqrstuưvxy|àảãáạằẳẵắặầẩẫấậèẻẽéẹềểễếệìỉĩíịòỏõóọồổỗốộờởỡớợùủũúụừửữứựỳỷỹýỵ||nahigcutombôưyâêđơrelpsxăvkdq
wo|Wolof|Wolof|abcdeëfgijklmnñŋopqrstuwxy|àéó||aruetokinlsbmgpdywxëjfñŋcq
xh|Xhosa|IsiXhosa|abcdefghijklmnopqrstuvwxyz|||iaeohnlsukmtybpwrdgcqzfvjx
yo|Yoruba|Èdè Yorùbá|abdeẹfghijklmnoọprsṣtuwy|áàéèíìóòúùńǹḿ||iaonurekltbgọẹdspwfjmyṣh
zu|Zulu|isiZulu|abcdefghijklmnopqrstuvwxyz|||iaheoulnskmbtdywgprzcfjvqx
"""
