### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = Русский
number-group-separator = { "\u00A0" }
number-decimal-separator = ,
number-grouped-from = 1000
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
percent = { $number } %
seconds = { $number } с
milliseconds = { $number } мс
exact-seconds = { $whole },{ $fraction } с
stopwatch = { $clock },{ $tenths }
list-comma = { $first }, { $second }
list-and = { $first } и { $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
list-lines = { $first }{ "\u000A" }{ $second }
labelled = { $label }: { $value }

## Used in many places

on = Вкл.
off = Выкл.
in-use = Выбрано
as-system = Как в системе
play = Играть
watch = Смотреть
cancel = Отмена
open = Открыть
done = Готово
not-now = Не сейчас
restart = Начать заново
main-menu = Главное меню
quit = Выйти
best = Рекорд { $result }
to-beat = Цель { $result }
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
}
score-when-slowed = { $score } на скорости { $percent } %
race-best = Обогнать рекорд
copy-link = Отправить ссылку
copy-code = Отправить код
mark-practice = Тренировка
mark-piloted = Бот
mark-tweaked = С правками
mark-slowed = скорость { $percent } %
mark-hints = Подсказок: { $count }

## The title

continue = Продолжить
    .run = { $mode }, счёт { $score }
    .party = Вечеринка, { $tally }
    .journey = Поход, { $level }
unfinished = Отложенные игры
    .one = Отложенная игра
    .none = Отложенных игр нет.
    .end-oldest = Завершить самую старую?
    .many = Отложенных игр: { $count }.
    .ending = Если её завершить, она зачтётся как есть.
    .short = Отложено
    .continue = Доиграть

## Modes

modes = Режимы
    .broken = Ошибка
    .gone = Этого режима больше нет
    .autopilot = Смотреть игру бота
    .twist = Классика с особым правилом от { $author }.
    .value = Лабиринты и не только
    .basics = Основные
    .mazes = Лабиринты
    .tributes = Посвящения
    .own = Ваши
    .no-medals = С этими настройками медалей нет
    .recent = Недавние
    .try-next = Попробуйте теперь это
reset-options = Сбросить параметры
delete-mode = Удалить режим
    .confirm = Выберите ещё раз
    .done = Режим удалён. Рекорды сохранены.
    .failed = Не удалось удалить: { $reason }.

mode-classic = Классика
    .about = Ешьте, растите и берегитесь стен и собственного хвоста.
    .short = Вы и еда
mode-wrap = Без границ
    .about = Стен нет: уползли за один край — появились с другого.
mode-garden = Сад
    .about = Лабиринт 1 из 5. Обогните четыре клумбы.
mode-crossroads = Перекрёсток
    .about = Лабиринт 2 из 5. Четыре аллеи и сквозные ворота.
mode-rooms = Комнаты
    .about = Лабиринт 3 из 5. Четыре комнаты и зал. Запоминайте двери.
mode-spiral = Спираль
    .about = Лабиринт 4 из 5. Где вход, там и выход.
mode-gauntlet = Испытание
    .about = Лабиринт 5 из 5. Узкие ходы, и с каждым укусом всё быстрее.
mode-console = Консоль
    .about = Классика текстовых консолей. Стартует сама, так что не зевайте.
mode-sprint = Спринт
    .about = Съешьте 25 штук на время. Смертелен даже кончик хвоста.
mode-lattice = Решётка
    .about = Еда появляется и исчезает. Змейка растёт, когда кусок дойдёт до хвоста.
mode-roam = Прогулка
    .about = Игрушка без еды и смерти. Без присмотра ползает вдоль края.
mode-bird = Crashy Bird
    .about = Двадцать пять лампочек и две кнопки. A — вверх, B — вниз.
mode-battlesnake = Battlesnake
    .about = Дуэль для ботов. Ешьте вовремя и переживите соперника.
mode-battlesnake-royale = Выживание
    .about = Battlesnake на сжимающемся поле. Края отнимают силы.
mode-battlesnake-constrictor = Удав
    .about = Battlesnake без еды. Каждая змейка растёт с каждым ходом.
mode-battlesnake-wrapped = Без краёв
    .about = Battlesnake без стен. Уйдёте за один край — появитесь с другого.
unnamed-mode = Без названия
mode-custom = Своя игра
    .about = Правила задаёте вы.
mode-feast = Игра дня: Пир
    .about = Семь лакомств сразу.
mode-pocket = Игра дня: Пятачок
    .about = Поле такое маленькое, что его можно заполнить.
mode-portals = Игра дня: Порталы
    .about = Узкое поле со сквозными краями.
mode-rush = Игра дня: Разгон
    .about = С каждым укусом всё быстрее.
mode-fleeting = Игра дня: Лови момент
    .about = Еды много, но она быстро исчезает.
mode-two-headed = Игра дня: Две головы
    .about = Нажмите назад, и поведёт хвост.
mode-pillars = Игра дня: Колонны
    .about = Зал, полный колонн.
mode-minute = Игра дня: Минута
    .about = Съешьте как можно больше, пока не вышло время.
mode-digestion = Игра дня: Пищеварение
    .about = Змейка растёт, только когда еда дойдёт до хвоста.

mode-walls = Стены
    .about = За каждые два очка вырастает стена.
    .tuned = За { $every ->
        [1] каждое очко
        [few] каждые { $every } очка
       *[other] каждые { $every } очков
    } вырастает стена.
mode-warp = Порталы
    .about = Съешьте одно из пары и выйдите из другого.
mode-holes = Просветы
    .about = Пересекайте себя там, где тело тонкое.
mode-flip = Разворот
    .about = После еды хвост становится головой.
    .tuned = После каждой { $every }-й еды хвост становится головой.
mode-drift = Дрейф
    .about = Еда плывёт по диагонали и отскакивает.
mode-mirror = Зеркало
    .about = Двойник повторяет за вами. Берегите обоих.
mode-locks = Замки
    .about = Возьмите ключ, чтобы открыть еду.
mode-crates = Ящики
    .about = Задвиньте ящик на метку, и он станет едой.
mode-poison = Яд
    .about = Поганка отнимает очко и три звена.
    .tuned = Поганка отнимает { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    } и { $segments ->
        [one] { $segments } звено
        [few] { $segments } звена
       *[other] { $segments } звеньев
    }.
mode-mines = Мины
    .about = Подойдёте к мине — она рванёт через три шага.
    .tuned = Подойдёте к мине — она рванёт через { $fuse ->
        [one] { $fuse } шаг
        [few] { $fuse } шага
       *[other] { $fuse } шагов
    }.
mode-shed = Линька
    .about = После каждой четвёртой еды кожа остаётся стеной.
    .tuned = После { $every ->
        [1] каждой
       *[other] каждой { $every }-й
    } еды кожа остаётся стеной.
mode-dark = Темнота
    .about = Видно лишь то, что рядом. Еда добавляет света.
mode-shells = Ракушки
    .about = Заходите в ракушку с открытой стороны.
mode-bonus = Бонус
    .about = Ловите мышь. Чем раньше, тем больше очков.
mode-hunger = Голод
    .about = Успейте поесть, пока есть силы.
mode-storm = Шторм
    .about = Края затапливает. Ешьте, и вода отступит.
mode-dash = Рывок
    .about = Удерживайте для рывка: вдвое быстрее, но ценой длины.
mode-crowd = Толпа
    .about = Одна змейка из шестидесяти. Подрезайте других и станьте длиннее всех.
    .short = Одна из 60
    .tuned = Соперников: { $rivals }. Подрезайте их и станьте длиннее всех.
mode-remains = Останки
    .about = Погибшие становятся едой и возвращаются. Наберите больше всех.
mode-trails = Следы
    .alone = Хвост не двигается.
    .about = Хвосты не двигаются. Продержитесь дольше всех.
    .tuned = Змеи растут сами на каждом { $every }-м шагу.

mode-mix = Микс
    .about = Любые особые правила на любом поле.
mode-daily-mix = Игра дня: Микс
    .about = Правила на сегодня:
mix =
    .of = Микс из { $count }
    .roll = Наугад
    .clear = Сбросить
    .share = Отправить
    .refused = Так играть нельзя: { $reason }.
    .switched-off = Правило «{ $twist }» выключено: { $reason }.

## Options

option-speed = Скорость
    .slow = Низкая
    .normal = Обычная
    .fast = Высокая
option-board = Поле
    .small = Малое
    .medium = Среднее
    .large = Большое
option-size = Поле
    .small = Малое
    .medium = Среднее
    .large = Большое
option-game = Игра
    .snake = Змейка
    .bird = Птица
option-twists = Особые правила
option-board-width = Ширина
option-board-height = Высота
option-board-edge = Края
    .wall = Стена
    .wrap = Сквозные
    .block = Упор
option-board-unreachable = Закрытые клетки
    .wall = Стена
    .floor = Пол
option-snake-length = Длина
option-snake-heading = Направление
    .up = Вверх
    .right = Вправо
    .down = Вниз
    .left = Влево
option-snake-max_length = Предел длины
    .absent = Нет
option-snake-health = Силы
    .absent = По полю
option-snake-bite = Укус себя
    .die = Смертелен
    .cross = Безвреден
option-snake-tail = Кончик хвоста
    .safe = Безопасен
    .solid = Опасен
option-snake-reverse = Ход назад
    .ignore = Запрещён
    .swap = Хвостом вперёд
    .fold = По себе
    .crash = Авария
option-snake-growth = Рост
    .at_once = Сразу
    .at_tail = В хвосте
    .next_move = Через ход
option-snake-patrol = Обход углов
option-food-count = Еды на поле
option-food-every = Новая еда раз в
    .absent = Никогда
option-food-lifetime = Новая еда лежит
    .absent = Всегда
    .note = Выбор переключает
option-food-goal = Очки для победы
    .absent = Без цели
option-speed-tick_ms = Время шага
option-speed-speedup_percent = Разгон за очко
option-speed-min_tick_ms = Кратчайший шаг
option-speed-step_ms = Шаг скорости
option-play-max_ticks = Лимит времени
    .absent = Нет
option-play-wait_for_input = Ждать старта
option-play-record = Рекорды
    .score = По очкам
    .time = По времени
    .none = Нет
option-play-buttons = Экранные кнопки
option-play-confirm_ends = «ОК» завершает
option-play-restart_ms = Рестарт через
option-play-bots = Боты
option-play-turns = По ходам
option-play-seed = Порядок еды
option-start-coiled = Змейки
option-medals-bronze = Бронза
option-medals-silver = Серебро
option-medals-gold = Золото
option-theme-style = Стиль
    .round = Круглый
    .bars = Полосы
    .tiles = Плитки
    .dots = Точки
    .glyphs = Символы
    .leds = Лампочки
option-theme-floor = Пол
    .checker = Шахматный
    .grid = Сетка
    .plain = Гладкий
option-theme-scenery = Пейзаж
    .none = Нет
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
    .beach = { theme-beach }
    .spring = { theme-spring }
option-theme-plain = Простой вид
option-theme-cell = Цвет клеток
option-theme-line = Цвет линий
option-theme-wall = Цвет стен
option-theme-snake = Цвет змейки
option-theme-tail = Цвет хвоста
option-theme-food = Цвет еды
option-theme-background = Фон
option-theme-card = Цвет панелей
option-theme-text = Цвет текста
option-theme-dim_text = Бледный текст
option-theme-accent = Акцент
option-theme-focus = Цвет выбора

also-sets = Заодно изменено: { $changes }.
    .change = «{ $label }» — «{ $value }»
misfit-snake = Змейка не поместится на поле.
misfit-food = Еда не поместится на поле.
misfit-size = У этого лабиринта только один размер.
misfit-colour = Другие цвета будут плохо видны.
misfit-rules = Это не сочетается с другими правилами режима.

## The daily

daily = Игра дня
    .today = Сегодня { $score }
    .unplayed = Ещё не сыграна
    .streak = { $date }. Серия: { days }.
    .boast = Coil, { $date }. { $mode }. Счёт { $score }, серия { $streak }.
    .time-left = Новое поле через { $hours } ч { $minutes } мин.
    .ends = Новое поле в { $time }.
past-daily = Игра дня за { $date }
    .counts = Зачтётся за { $date }.
    .best = Лучший за тот день
copy-best-today = Отправить рекорд дня
copy-best-of-day = Отправить рекорд дня

## The daily puzzle

puzzle = Задача
    .heading = Задача дня
    .of-day = Задача за { $date }
    .easy = Легко
    .medium = Средне
    .hard = Трудно
    .par = Норма { $par }
    .against-par = { $turns }, норма { $par }
    .no-hints = Без подсказок
    .streak = Серия: { days }
    .hidden = Решение друга откроется после вашей победы.
    .calendar = Календарь
    .month = Месяц
    .none = В этот день нет
    .not-yet = Приходите в тот день.
share-result = Поделиться итогом

## Friends

friends = Друзья
    .value = Сравните игры
    .empty = Отправьте другу ссылку на игру. Откройте его ссылку в ответ, и вы окажетесь в одной таблице.
    .unnamed = Друг
    .namesake = { $name } ({ $number })
    .you = Вы
    .place = { $place }. { $name }
    .own-place = Место { $place } из { $count }
    .leads = Лидер: { $name }
    .you-lead = Вы впереди друзей.
    .passed = Позади: { $names }.
    .passed-many = Обойдено друзей: { $count }.
    .next = Впереди: { $name }, { $result }.
    .race = Друзья. Выберите соперника.
    .race-one = Гонка: { $name }
    .table = Таблица
    .tables = Таблицы
    .from = Автор: { $name }
    .signs-as = Своё имя: { $name }
    .runs = Игры друзей
    .filed = Новых игр друзей: { $count }
    .nothing-new = В таблицах уже есть такой же или лучший итог.
    .left-out = Пропущено ссылок: { $count }. Причина: { $reason }.
    .removed = Удалено
    .lead-shared = Вы делите первое место.
share-table = Отправить таблицу
paste-chat = Вставить ссылку или чат
remove-friend = Удалить
    .question = Игры друга { $name } исчезнут из всех таблиц.
forget-days = Забыть старые дни
    .question = Игры дня друзей до { $date } удалятся и освободят место. Ваши останутся.
week = Неделя
    .this = Эта неделя
    .from = С
    .about = Места за дни складываются. Лидирует меньшая сумма.
    .empty = На этой неделе никто не играл.
    .played = Сыграно { $count } из { $most }
    .dailies = По дням

## The party

party = Вечеринка
    .value = 2–4 игрока
    .how-to-join = Чтобы войти, нажмите кнопку геймпада, стрелку, { $wasd } или { $ijkl }. Любое место можно отдать боту.
    .how-to-join-by-touch = Место «Экран» ваше: управляйте свайпами. Остальные можно отдать ботам или друзьям с геймпадами.
    .too-few = Нужны хотя бы два игрока. Отдайте место боту или другу.
start = Начать
    .players = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
    .failed = Не удалось начать: { $reason }.
seat = Место { $number }
    .empty = Свободно
    .mouse = Мышь
    .touch = Экран
    .pad = Геймпад
    .bot = Бот { $name }
    .guest = Гостевой бот { $number }
    .anyone = Мышь/клавиши
guest-missed = Гостевой бот { $number } пропустил ход. Причина указана в терминале.
party-board = Поле
wins-needed = Нужно побед
next-round = Следующий раунд
rematch = Реванш
change-players = Сменить игроков
player = Игрок { $number }
    .short = И{ $number }
bot-greedy = Обжора
bot-careful = Тактик
bot-hunter = Охотник
bot-champion = Чемпион
bot-perfect = Мастер
bot-name = { $number ->
    [1] Вжик
    [2] Зиг
    [3] Клык
    [4] Шуша
    [5] Юла
    [6] Ужик
    [7] Бант
   *[8] Коко
}

## Online

together = Вместе
    .value = Рядом или в сети
    .party = От двух до четырёх на этом устройстве
    .online = Каждый на своём устройстве
online = По сети
    .no-relay = Для комнаты в интернете нужен сервер, а у Coil своего нет. Без него можно создать комнату в своей сети, войти к другу или сыграть здесь вместе.
    .no-relay-on-page = У этой страницы нет сервера, и комнату не создать. Можно открыть ссылку друга, сыграть здесь вместе или создать комнату в своём Wi-Fi из Coil для компьютера.
make-room = Создать комнату
    .note = И отправить ссылку
host-here = Создать в этой сети
    .note = Для всех в одной сети Wi-Fi
join-room = Войти в комнату
    .note = По коду или ссылке
    .how = Введите код или вставьте ссылку.
    .go = Войти
    .paste = Вставить
    .too-short = В коде 8 или 12 букв.
no-relay-for-code = Для этого кода нужен сервер, а у этой копии его нет. Попросите ссылку.
open-link = Открыть ссылку друга
    .note = Скопируйте её и нажмите сюда
last-room = В последнюю комнату
change-code = Изменить код
relay = Сервер
    .note = Введите адрес, если он есть
    .how = Введите адрес сервера, например coil.example.org.
room = Комната
    .connecting = Подключение…
    .reconnecting = Ищем связь…
    .with = Здесь: { $names }
    .you = Вы
    .host = Хост
    .wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
    .here = На этом устройстве
    .waiting = Ждём: { $names }.
    .playing = Идёт раунд. Вы сыграете в следующем.
    .too-few = Нужны двое. Пригласите друга или отдайте место боту.
    .ready = Готов
    .not-ready = Подождите меня
    .are-ready = Уже ждут: { $names }.
    .want-rematch = Хотят реванш: { $names }.
    .starts-when-ready = Начнём, когда все будут готовы.
    .start-without = Начать без них
    .players = Игроки
host-away = Хост отошёл
    .about = Вы в нужной комнате. Она откроется, как только хост вернётся.
    .wait = Ждать здесь
    .take-over = Стать хостом
remove-member = Убрать из комнаты
    .question = Убрать устройство этого игрока? Вернуться в эту комнату оно не сможет.
invite = Пригласить
    .copy = Отправить ссылку
    .scan = Отправьте её или дайте навести камеру на квадрат.
    .no-page = Страницы для телефонов здесь нет. Друзья вставляют ссылку в свой Coil.
own-name = Имя
    .ask = Как вас называть?
    .yours = Ваше имя
made-up-names = Выдра Барсук Ёжик Геккон Рысь Цапля Панда Коала Хорёк Морж Тукан Лемур Сурок Вомбат Сорока Бобр Тритон Зяблик Лама Шмель
own-skin = Окрас
companion = Второй игрок
    .no-place = В комнате нет места для второго игрока.
leave-room = Выйти из комнаты
to-room = В комнату
try-again = Повторить
came = { $name } в комнате.
went = { $name } больше не в комнате.
watching =
    .late = Вы смотрите, а сыграете со следующего раунда.
    .out = Связь прервалась, и этот раунд идёт без вас. Сыграете в следующем.
stalling = { $name }: ждём связи…
stalled = { $name } выбывает из раунда: пропала связь.
round-goes-on = Раунд идёт
round-void = Раунд не засчитан: игры участников разошлись.
round-abandoned = Все вышли из раунда.
round-cut-off = В последнем раунде прервалась связь.
hint-menu = Меню
trouble = Нет связи
    .no-room = Комнаты { $code } нет. Проверьте код или попросите друга снова её открыть.
    .full = Комната заполнена. Повторите, когда кто-нибудь выйдет.
    .version = В комнате другая версия Coil. Всем нужно обновить игру или страницу.
    .unreachable = Сервер { $relay } не отвечает. Проверьте адрес и сеть.
    .busy = На сервере нет места для новой комнаты. Повторите позже.
    .tries = Слишком много попыток с вашего адреса. Подождите минуту.
    .idle = Комната закрылась: никто не играл. Повторите, чтобы продолжить с того же места.
    .replaced = Вы вошли в эту комнату из другой вкладки или окна.
    .limit = Сервер отключил это устройство: слишком много данных.
    .insecure = Защищённой странице сервер недоступен: браузеры разрешают ей только wss://. Откройте ссылку хоста.
    .no-network = Этот компьютер не в домашней сети. Сначала подключите его.
    .cannot-host = Не удалось создать на { $address }: { $reason }.
    .lost = Связь пропала, здесь или на сервере. Матч сохранён, и Coil пробует снова.
    .removed = Хост убрал вас из этой комнаты.
    .newer = В комнате более новая версия Coil. Обновите игру или страницу.
    .older = В комнате более старая версия Coil. Её игрокам нужно обновить игру или страницу.
    .twists = В комнате другая версия Coil, с другими правилами. Всем нужна одна программа.
    .protocol = Сервер рассчитан на другую версию Coil. Обновите игру или попросите обновить сервер.
bad-relay = `{ $address }` не адрес сервера: он начинается с ws:// или wss://
bad-room = в ссылке должно быть имя комнаты, не длиннее { $most } знаков
rules-too-large = правила слишком велики для игры по сети: в сжатом виде не больше { $most } КиБ

## During a run

start-by-button = Нажмите кнопку, чтобы начать
start-by-swipe = Проведите пальцем, чтобы начать
start-by-turns = Одно нажатие — один шаг
start-by-drag = Потяните или нажмите направление
start-by-direction = Нажмите направление, чтобы начать
start-bird = Нажмите A и B
    .or-key = Нажмите A и B или { $key }
    .or-panel = Нажмите A и B или на табло
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = Впереди на { $count }
ghost-level = Вровень
ghost-behind = Позади на { $count }
paused = Пауза
resume = Продолжить
end-run = Завершить игру
attempt = Попытка
full-board = Всё
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = Меню
hint-select = Выбрать
hint-play = Играть
hint-back = Назад
hint-cancel = Отмена
hint-steer = Движение
hint-turn = Поворот
hint-fly = Лететь
hint-pause = Пауза
hint-restart = Заново
hint-end = Конец
hint-skip = Пропустить
hint-paint = Рисовать
hint-tools = Панель
hint-try = Тест
hint-edit = Правка
hint-again = Ещё раз
hint-speed = Темп
hint-seek = Перемотка
hint-path = Путь, шаг
gesture-tap = Касание
gesture-click = Щелчок
gesture-swipe = Свайп
gesture-drag = Тянуть

## The result

game-over = Игра окончена
you-win = Победа
new-record = Новый рекорд
own-best = Ваш рекорд: { $result }
    .beaten = Прежний рекорд: { $result }
a-draw = Ничья
wins-round = Побеждает { $player }
wins-match = { $player } выигрывает матч
story-wall = Удар о стену на { $time }
story-pillar = Удар о столб на { $time }
story-itself = Змейка укусила себя на { $time }
story-died = Змейка погибла на { $time }
crowd =
    .story = Столкновение с { $name } через { $time }
    .result = Лучшее место: { $rank } из { $snakes }. Сбито: { $kills }
    .your-kill = Вы подрезали { $name }!
    .your-death = Вы врезались в { $name }.
    .rank = Место: { $rank }
    .among = В первых { $count }
    .needs-room = нужно поле не меньше 24 на 24 и по 40 свободных клеток на каждого из `crowd.rivals`
story-by =
    .shell = Удар о ракушку на { $time }
    .crate = Удар о ящик на { $time }
    .lock = Удар о замок на { $time }
    .skin = Удар о старую кожу на { $time }
    .flood = Змейка утонула на { $time }
    .mine = Подрыв на мине на { $time }
    .poison = Отравление на { $time }
    .hunger = Смерть от голода на { $time }
crash =
    .wall = { $name } врезается в стену.
    .itself = { $name } кусает себя.
    .body = { $name } врезается в змейку { $other }.
    .head = { $name } и { $other } сталкиваются лбами.
    .other = { $name } выбывает.
crash-by =
    .left = { $name } покидает раунд.
    .shell = { $name } врезается в ракушку.
    .crate = { $name } врезается в ящик.
    .lock = { $name } врезается в замок.
    .skin = { $name } врезается в старую кожу.
    .flood = { $name } тонет.
    .mine = { $name } подрывается на мине.
    .poison = { $name } гибнет от яда.
    .hunger = { $name } гибнет от голода.
    .hazard = { $name }: слишком долго у края.
story-goal = Цель достигнута за { $time }
story-exit = Выход достигнут за { $time }
story-solved = Решено
story-unsolved = Не решено
story-filled = Поле заполнено за { $time }
story-time = Время вышло на { $time }
story-ended = Игра завершена на { $time }
race-won = Вы победили: { $own } против { $ghost }
race-tied = Ничья: { $own } против { $ghost }
race-lost = Призрак победил: { $own } против { $ghost }
sets-no-record = { $mark }: в рекорды не идёт
counts-as-slowed = Идёт в рекорды для скорости { $percent } %
medal-won = Новая медаль: { $medal }
medal-near = { $medal }: ещё { $count }
    .by-time = { $medal }: быстрее на { seconds }
    .in-turns = { $medal }: короче на { turns }
    .unfinished = { $medal }: финиш за { $time }
play-again = Ещё раз
rewind = Отмотать
    .value = Отработать концовку
    .party = Переиграть раунд
watch-replay = Смотреть повтор

## The journey

turns = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } хода
}
journey = Поход
    .stars = Звёзды: { $count } из { $most }
    .world = Мир
    .target = { $count } звезды: { $mark }
    .puzzle = Задача. { $target }
    .timed = На время. { $target }
    .locked = Пройдите или пропустите предыдущий.
    .map = Карта
    .next-world = Следующий мир
    .finished = Это был последний уровень. Отлично!
    .one-of = { $number } из { $count }
    .skipped = Пропущен
next-level = Дальше
skip-level = Пропустить
solution = Решение
    .try = Попробовать
    .ended = Вот один из способов
watch-solution = Смотреть решение
first-to = До { $goal }
stuck = Тупик.
    .undo = Отмените ход.
puzzle-hint =
    .undo = Подсказка: назад на { $turns }
    .coming = Думаю…
    .unknown = Подсказка не найдена.
    .impossible = У этой задачи нет решения.

## The levels' names

level-first-bite = Первый укус
level-hedgerows = Изгороди
level-take-your-time = Не спеши
level-while-you-are-small = Пока не вырос
level-garden-gate = Калитка
level-two-keys = Два ключа
level-knot = Узел
level-apple-thief = Яблочный вор
level-whirlpool = Водоворот
level-same-way-out = Тем же курсом
level-undertow = Течение
level-no-way-back = Пути назад нет
level-round-the-world = Вокруг света
level-eddies = Вихри
level-blocked-drain = Засор
level-high-tide = Прилив
level-heave = Раз-два, взяли
level-deliveries = Доставка
level-round-the-corner = За углом
level-lights-out = Отбой
level-wrong-pad = Не та метка
level-night-shift = Ночная смена
level-parcel-post = Посылка
level-night-hunt = Ночная охота
level-about-face = Кругом
level-pendulum = Маятник
level-thin-ice = Тонкий лёд
level-figure-skating = Фигурист
level-icicles = Сосульки
level-ski-lift = Подъёмник
level-one-stroke = Одной линией
level-ice-duel = Дуэль на льду
level-twin-flames = Два огня
level-odd-couple = Странная пара
level-short-fuse = Короткий фитиль
level-bellows = Мехи
level-furnace = Горн
level-full-house = Аншлаг
level-masterpiece = Шедевр
level-dragons = Драконы

## Tiles

tile-floor = Пол
    .about = Стирает клетки и соперников.
tile-wall = Стена
tile-food = Еда
tile-exit = Выход
    .about = Съешьте всё и ползите к выходу.
tile-key = Ключ
tile-door = Дверь
    .about = Соберите все ключи, и двери откроются.
tile-crate = Ящик
    .about = Задвиньте ящик на каждую метку.
tile-pad = Метка
tile-portal = Портал
    .about = Войдите в один и выйдите из парного.
tile-one-way = Стрелка
    .about = Против стрелки хода нет.
tile-snake = Змея
    .about = Рисуйте от хвоста к голове.
tile-rival = Соперник
    .about = Змея, которой управляет бот.

## The editor

create = Создать
    .value = Свои уровни
my-levels = Мои уровни
    .empty = Здесь хранится всё, что вы создали, открыли или получили.
    .unnamed = Уровень { $number }
    .copy-of = { $level } копия
    .kept = Сохранено в «Мои уровни».
    .deleted = Удалено.
    .full = Предел уровней: { $most }. Сохраните один в файл и удалите.
    .received = Получен
    .mode-files = Файлы режимов
    .forked = Этот уровень изменён в другом окне. Ваш теперь называется { $level }.
    .medals-gone = Медали не подходят к этим правилам. Отмена вернёт их.
new-level = Новый уровень
open-file = Открыть файл
arrived = Ваши файлы
    .about = Сохранённое лежит в «Моих уровнях». Выберите, какой файл открыть.
    .kept = Сохранён
    .kept-already = Уже есть
    .not-kept = Не сохранён
edit = Изменить
edit-copy = Изменить копию
keep-level = Оставить себе
rename-level = Переименовать
copy-level = Сделать копию
delete-level = Удалить
undo-delete = Вернуть удалённое
save-file = Сохранить в файл
level-rules = Правила
share-level = Отправить
    .about = Весь уровень внутри, сервер не нужен.
    .as-link = Отправить ссылку
    .as-code = Отправить код
try-level = Играть
back-to-editor = В редактор
back-to-level = К уровню
level-name = Название
    .done = Готово
    .erase = Стереть
    .letters = абвгдеёжзийклмнопрстуфхцчшщъыьэюя1234567890
tool-pen = Карандаш
tool-line = Линия
tool-box = Рамка
tool-fill = Заливка
tool-zoom = Лупа
    .about = Нажатие меняет масштаб, перетаскивание сдвигает.
tool-mirror = Зеркало
    .about = Рисует и с другой стороны.
    .left_right = Слева и справа
    .top_bottom = Сверху и снизу
    .both = В обе стороны
problem =
    .lone-portal = У портала нет пары.
    .sealed = К отмеченному не добраться.
    .no-key = Дверь без ключа открыта с начала.
    .stuck-crate = Ящик нельзя сдвинуть.
    .no-crate = Меток больше, чем ящиков.
proof =
    .solved = Решается за { $turns }
    .can-be-won = Можно пройти
    .impossible = Пройти нельзя
    .searching = Идёт поиск решения
    .unknown = Слишком много вариантов. Попробуйте сами.
    .no-goal = Без выхода и цели игра идёт на очки.
    .has-rivals = С соперниками проверит только игра.
    .nothing-to-draw = Здесь нечего рисовать. Откройте «Правила».

## Other games' levels

import-bent = Змея изогнута: прямая не помещается.
import-starts = Используется только первый старт из { $count }.
import-wraps = Внешняя стена убрана, края соединены, как при телепорте в nSnake.
import-sealed = Недоступных клеток без еды: { $count }.
import-warp = Телепорты { $warp } стали парой порталов в одну клетку.
    .now-two-way = Телепорты { $warp } стали парой двусторонних порталов в одну клетку.
    .dropped = Телепорт { $warp } стал полом: у него нет пары или их слишком много.
import-character = { $character } не бывает в GNOME Nibbles, а в nSnake карта идёт после строки `start`
import-ragged = ширина этой строки { $count }, а первой — { $width }
import-size = размер уровня { $width } на { $height }; каждая сторона должна быть от 4 до 256
import-no-start = в уровне нет старта для змеи
import-no-map = между строками `start` и `end` нет карты
import-no-room = на старте, { $cell }, нет места для змеи

## Replays

replays = Повторы
    .about = Пересмотрите игру, обгоните её призрака или отправьте её другу.
last-run = Последняя игра
paste = Вставить ссылку или код
opening-replay = Открываем повтор
    .progress = Готово { $percent } %
challenge = Вызов
    .about = { $mode }, время { $time }. Сможете лучше?
    .marks = У этой игры пометка: { $marks }.
challenges = Вызовы
    .about = Присланные вам игры и миксы.
race-ghost = Гонка с призраком
viewer-back = Назад
viewer-play = Пуск
viewer-again = Снова
viewer-take-over = Играть отсюда
viewer-show-path = Путь
viewer-hide-path = Скрыть
viewer-step = Шаг { $number }
viewer-missed-move = ход пропущен
replay-ended = Повтор окончен
autopilot-ended = Бот закончил игру

## Records

records = Рекорды
    .totals = { $runs ->
        [one] { $runs } игра
        [few] { $runs } игры
        [many] { $runs } игр
       *[other] { $runs } игры
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }, время в игре { $time }.
    .with-longest = { $totals } Самая длинная змейка: { $length }.
    .empty = Здесь появятся десять ваших лучших игр в каждом режиме.
    .gone = Этой таблицы больше нет
    .streak = Серия: { days }
    .of-days = Ваша лучшая игра за каждый день.
    .entry = Длина { $length }, время { $time }
    .board = { $width }×{ $height }, { $step } на шаг
    .layout = вариант { $number }
    .attempts = Попыток: { $count }
    .splits = Лучшее время до счёта { $splits }
    .small-board = Малое поле
    .large-board = Большое поле
    .latest = Последние игры
delete-table = Удалить таблицу
    .question = Лучшие игры, их повторы и медаль или звёзды пропадут навсегда. Общие итоги останутся.
matches = Матчи
    .about = Последние { $most } матчей, здесь и по сети.
match = Этот матч
    .last = Прошлый матч
    .unfinished = Победителя пока нет
    .unfinished-round = Неоконченный раунд
    .gone = Этого матча больше нет
    .rounds = Посмотреть или отправить раунд
    .round = Раунд { $number }
    .no-replay = Записи нет
    .share = Поделиться раундом
later-days = Более поздние дни
earlier-days = Более ранние дни
month = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
weekday = { $day ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}

## Skins and foods

looks = Облик
    .value = Окрасы и еда
    .skins = Окрасы
    .foods = Еда
    .locked = Закрыто
    .plain = Эта тема сохраняет простой вид.
    .earned = Новое в разделе «Облик»: { $names }
goal =
    .points = Очки за все игры: { $done } из { $needed }
    .length = Длина змейки: { $done } из { $needed }
    .dailies = Сыграно игр дня: { $done } из { $needed }
    .medals = Режимы с медалью «{ $medal }»: { $done } из { $needed }
    .stars = Звёзды похода: { $done } из { $needed }
skin-native = Родной
skin-tiger = Тигр
skin-river = Река
skin-ladybird = Горошек
skin-candy = Леденец
skin-racer = Гонщик
skin-patchwork = Лоскуты
skin-neon = Неон
skin-peacock = Павлин
skin-royal = Царский
skin-blossom = Цветок
skin-coral = Коралл
skin-firefly = Светлячок
skin-glacier = Ледник
skin-phoenix = Феникс
food-apple = Яблоко
food-cherries = Вишня
food-orange = Апельсин
food-strawberry = Клубника
food-grapes = Виноград
food-cheese = Сыр
food-melon = Арбуз
food-doughnut = Пончик

## Settings

settings = Настройки
language = Язык
sound = Звуки
    .off = Звук выключен
    .on = Звук включён
music = Музыка
mute = Без звука
fullscreen = Во весь экран
theme = Тема
    .of-mode = Как в режиме
reduced-motion = Меньше анимации
game-speed = Скорость игры
    .note = Рекорды отдельные
two-buttons = Две кнопки
    .note = Налево и направо
screen-arrows = Стрелки на экране
show-splits = Отсечки
    .note = Против рекорда
    .new = Новое: у поля ваше лучшее время до 10 очков. Побейте его!
show-presses = Нажатия
rumble = Вибрация
export = Экспорт
    .value = Всё одним файлом
    .left-out = Не вошло в копию: { $reason }.
import = Импорт
    .value = Из резервной копии
    .from-browser = Играли в браузере? Сделайте там экспорт, а здесь импорт.
    .from-link = Резервная копия из ссылки
    .runs = Игры
    .levels = Уровни
    .themes = Темы
    .damaged = Часть файла не читается.
    .add = Добавить
    .add-with-settings = Добавить с настройками
    .keeps-settings = Ваши настройки останутся
    .replaces-settings = Они заменят ваши
    .done = Добавлено
    .done-in-part = Добавлено не всё
    .left-out = Пропущено: { $reason }. { $what }.
    .unsaved = Сохранить пока не удаётся, не удаляйте файл.
undo-import = Отменить импорт
    .until = Пока вы не сыграли и не вышли
    .done = Импорт отменён.
    .too-late = Рекорды с тех пор изменились, импорт остаётся.
leave-frame = Здесь браузер забудет ваши рекорды.

theme-meadow = Луг
theme-contrast = Контраст
theme-lagoon = Лагуна
theme-orchard = Сад
theme-dusk = Сумерки
theme-frost = Иней
theme-orchid = Орхидея
theme-ember = Угли
theme-beach = Пляж
theme-spring = Весна
theme-terminal = Терминал
theme-track = Стадион
theme-graph = Тетрадь
theme-sand = Песок
theme-panel = Табло

## Keys and buttons

controls = Управление
    .about = Выберите действие и нажмите новую клавишу или кнопку. «Назад» — отмена.
    .binding = { $keys }  ·  геймпад { $button }
    .listening = Нажмите клавишу или кнопку
    .pad-button = Кнопка { $button }
    .traded = { $control } — уже для действия «{ $other }», поэтому «{ $other }» и «{ $action }» поменялись местами.
reset-controls = Сбросить всё
    .done = Управление снова по умолчанию.
    .question = Все выбранные вами клавиши и кнопки станут стандартными.
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-confirm = ОК
action-back = Назад
action-pause = Пауза
action-restart = Заново
action-mute = Без звука
action-undo = Отмена
action-hint = Подсказка

arrow-keys = Стрелки
d-pad = D-pad
key =
    .Up = Вверх
    .Down = Вниз
    .Left = Влево
    .Right = Вправо
    .Enter = Enter
    .Escape = Esc
    .Space = Пробел
    .Tab = Tab
    .Backspace = Backspace
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .PageUp = Page Up
    .PageDown = Page Down
    .CapsLock = Caps Lock
    .ShiftLeft = Левый Shift
    .ShiftRight = Правый Shift
    .ControlLeft = Левый Ctrl
    .ControlRight = Правый Ctrl
    .AltLeft = Alt
    .AltRight = Правый Alt
    .Numpad = Num { $key }

## For screen readers and the window's title

status =
    .title = Главное меню
    .ready = На старт
    .countdown = Внимание
    .playing = Идёт игра. Счёт { $score }
    .ended = { $ending }. Счёт { $score }
    .watching = Просмотр. Счёт { $score }
    .watched = Просмотр. Счёт { $score }. Игра закончилась
    .window = Coil: { $state }

## Notices

pad-lost = Геймпад отключён.
    .shared = Один из геймпадов отключён.
    .of-player = Геймпад игрока { $number } отключён.
copied = Скопировано. Отправьте другу!
no-clipboard = Буфера обмена здесь нет, поэтому текст выведен в терминал.
clipboard-empty = В буфере обмена нет текста. Сначала скопируйте ссылку или код.
nothing-pasted = Ничего не вставлено. Сначала скопируйте ссылку или код.
downloaded = Ищите { $detail } в загрузках.
unreadable-drop = браузер не может прочитать { $file }
needs-gesture = Здесь браузеру нужна клавиша, щелчок или касание.
cannot-open = Не удалось открыть: { $reason }
cannot-copy = Не удалось скопировать: { $reason }.
cannot-continue = Не удалось продолжить: { $reason }.
cannot-export = Не удалось экспортировать: { $reason }.
cannot-save = Не удалось сохранить: { $reason }. Можно играть дальше.
saving-works = Сохранение снова работает.
finished-elsewhere = Эта игра продолжена или завершена в другом окне.
not-kept = Не сохранено: { $reason }.
exported = Сохранено в { $file }
how-to-import = Перетащите резервную копию в это окно или положите её в { $folder }
dialog =
    .is-open = Окно выбора файла уже открыто.
    .cancelled = Файл не выбран.
    .missing = В системе нет окна выбора файла. Перетащите файл в это окно.
stored-newer = Файл { $file } создан более новой версией Coil и не изменяется. Изменения действуют только до выхода.
stored-unreadable = Не удалось прочитать { $file }. Файл сохранён как { $aside }.
stored-repaired = Часть файла { $file } не читается. Остальное используется, а исходный файл сохранён как { $aside }.
own-file-unread = { $reason }. Файл не изменён.
rules-reloaded = Игра перезапущена с сохранёнными правилами.
rules-stay = { $reason }. Действуют прежние правила.
theme-stays = { $reason }. Действует прежняя тема.
bad-seed = Сид должен быть целым числом от 0 до { $most }.
no-language = Не удалось загрузить язык { $language }. Выберите его снова, когда появится сеть.
trying-translation = Этот перевод действует до выхода из игры.

## Reasons

disk-full = на диске нет места
folder-read-only = папка данных доступна только для чтения
folder-locked = другое окно Coil зависло
no-home-folder = нет домашней папки; укажите --data-dir
folder-unusable = папка данных недоступна ({ $reason })
browser-storage-full = хранилище браузера заполнено
browser-storage-blocked = хранилище браузера заблокировано
no-room =
    .storage = в хранилище нет места
    .levels = уровней может быть не больше { $most }
    .challenges = вызовов может быть не больше { $most }
    .matches = матчей может быть не больше { $most }
    .friends = друзей может быть не больше { $most }
    .friends-runs = игр друзей может быть не больше { $most } или 600 кБ; в разделе «Друзья» забудьте старые дни или удалите кого-нибудь
folder-at-limit = файлов в { $folder }/ может быть не больше { $most }
too-many-files = за раз можно открыть не больше { $most } файлов
cannot-read = файл { $file } не читается: { $reason }
io-not-found = такого файла нет
io-denied = доступ запрещён
io-is-folder = это папка
io-not-folder = на месте папки находится файл
io-other = системная ошибка { $code }
no-such-mode = режима `{ $name }` нет; может быть, `{ $nearest }`?
no-such-theme = темы `{ $name }` нет; может быть, `{ $nearest }`?
no-such-language = языка `{ $name }` нет; доступны { $tags }
unknown-kind-of-play = эта версия Coil не знает такого вида игры
for-one-player = режим «{ $mode }» рассчитан на одного игрока
too-many-snakes = змеек на поле может быть не больше { $most }
no-room-for-snakes = на поле «{ $mode }» нет места для { $count ->
    [one] { $count } змейки
    [few] { $count } змеек
    [many] { $count } змеек
   *[other] { $count } змейки
}
backup-too-large = резервная копия больше допустимых 64 МиБ
backup-newer = резервная копия создана более новой версией; обновите Coil
backup-unreadable = это не целая резервная копия Coil; создайте её через «Экспорт» в настройках
replay-no-code = это не повтор Coil: код начинается с "{ $prefix }"
replay-damaged = повтор обрезан или изменён; скопируйте его целиком ещё раз
replay-newer = у повтора формат { $version } из более новой версии; обновите Coil
replay-too-large = повтор больше допустимого 1 МиБ
chat-too-large = текст больше предела в 1 МиБ или { $most } ссылок; вставьте его часть
replay-too-long = повтор длиннее допустимого: шагов может быть не больше { $most }
replay-rules = правила повтора
level-in-link = правила уровня
    .damaged = уровень обрезан или изменён; скопируйте его целиком ещё раз
    .newer = у уровня формат { $version } из более новой версии; обновите Coil
    .too-large = уровень больше допустимого 1 МиБ

## What is wrong with a file

file-error = { $file }: { $reason }
    .on-line = { $file }, строка { $line }: { $reason }
    .in-column = { $file }, строка { $line }, столбец { $column }: { $reason }
file-too-large = файл больше допустимого 1 МиБ
file-not-text = это не текст в UTF-8; сохраните файл в UTF-8
file-binary = это не текстовый файл, поэтому Coil не может его открыть
file-empty = файл пуст или не задаёт ни одного ключа; режиму нужен хотя бы один, например `name`
file-misnamed = сохраните файл как обычный текст с расширением .toml
file-past-limit = читаются только первые { $most } из { $count } в папке { $folder }/
file-newer = `format` равен { $version }, а эта версия читает только до { $newest }; обновите Coil
ftl-misnamed = назовите файл по языку, например it.ftl или pt-PT.ftl
ftl-invalid = ошибка в синтаксисе Fluent
ftl-too-deep = слишком много вложенных скобок

toml-invalid = ошибка в синтаксисе TOML: { $reason }
toml-check-line = проверьте кавычки, скобки и знак равенства в строке
toml-twice = этот ключ или таблица заданы дважды
toml-unclosed = текст, который начинается здесь, должен заканчиваться на { $quotes }
toml-many-lines = многострочному тексту нужны три кавычки с каждой стороны: { $key } = """ перед первой строкой и """ после последней
toml-write = напишите { $key } = { $value }
toml-quote-name = напишите название в кавычках: "{ $name }"
toml-no-break-space = в строке неразрывный пробел; замените его обычным
toml-curly-quotes = в строке типографские кавычки; замените их прямыми
toml-fenced = удалите строки с ``` в начале и в конце

key-unknown = неизвестный ключ `{ $key }`; может быть, `{ $nearest }`?
key-must-be = для `{ $key }` ожидается { $wanted }
key-must-be-not = для `{ $key }` ожидается { $wanted }, а не { $found }
key-must-be-table = ключ `{ $key }` должен быть таблицей: [{ $key }]
wanted-value = значение TOML
wanted-word = одно из значений { $words }
wanted-number = целое число от { $least } до { $most }
wanted-flag = true или false
wanted-text = текст в кавычках
wanted-colour = цвет вида "#a6e85c"
wanted-cell = клетка вида [4, 7]
wanted-list = список, где каждый элемент — { $wanted }

rule-needs = для `{ $key }` значение { $value } возможно только при `{ $needed }`
rule-too-much-food = `food.count` не может быть больше числа клеток, { $cells }
rule-medal-points = `{ $key }` должен требовать больше очков, чем `{ $other }`
rule-medal-seconds = `{ $key }` должен давать меньше секунд, чем `{ $other }`
rule-medal-turns = `{ $key }` должен давать меньше ходов, чем `{ $other }`
rule-solution = в `play.solution` на каждый шаг нужна U, D, L, R или '.'
rule-map-disagrees = `{ $key }` равен { $given }, а по карте выходит { $drawn }; уберите этот ключ
rule-unknown-option = в `play.options` неизвестный ключ `{ $key }`; может быть, `{ $nearest }`?
rule-twists-in-file = `twists` можно задать только в файле
rule-twists-need-snakes = для `twists` нужно `game = "snake"`
rule-twist-is-off = правило `{ $name }` не включено; добавьте "{ $name }" в `twists` или удалите его настройки
rule-twists-clash = в `twists` не могут быть сразу `{ $first }` и `{ $second }`: { $reason }
rule-twist-lacks-room = на поле нет места для правила `{ $name }`
rule-twist-objects = правило `{ $name }` здесь не работает: { $reason }
rule-twist-needs = правилу `{ $name }` нужно `{ $needed }`; добавьте его в `twists`
rule-coiled-board = для `start.coiled` нужно квадратное поле с нечётной стороной не меньше { $least }
rule-coiled-twist = `start.coiled` нельзя сочетать с правилом, которое расставляет змеек
rule-coiled-misplaced = `start.coiled` может поставить змейку сюда: { $place }
rule-too-many-bots = `play.bots` должно быть меньше числа змеек
clash-shed-trails = неподвижный хвост не оставляет кожи
clash-battlesnake-hunger = в Battlesnake есть свой голод
clash-needs-clock = ему нужно время, а с `play.turns` оно стоит
clash-dash-battlesnake = в Battlesnake каждая змейка ходит раз за ход
clash-crowd-battlesnake = в Battlesnake есть только змейки игроков
clash-crowd-dark = в темноте соперники видели бы дальше вас
clash-crowd-mirror = двойник был бы не виден
clash-crowd-remains = в толпе и так остаётся еда, а жизнь одна
clash-crowd-trails = столько следов сразу заполнят поле
clash-crowd-walls = из-за еды соперников поле зарастёт стенами
clash-crowd-mines = из-за еды соперников всё поле будет в минах
rule-unknown-twist = в `twists` указано правило `{ $name }`, которого здесь нет; может быть, `{ $nearest }`? Если нет, обновите Coil
rule-foreign-twist = в `twists` указано правило `{ $name }`, которого здесь нет; откройте это в программе, где оно есть
rule-snake-count = змеек в `start.snakes` должно быть от 1 до { $most }, а не { $count }
rule-snake-short = каждая змейка в `start.snakes` должна занимать хотя бы 2 клетки
rule-snake-broken = в `start.snakes` за { $first } идёт { $second }, а клетки тела должны быть соседними
rule-snakes-misplaced = `start.snakes` ставит змейку на { $place }; выберите свободные клетки
rule-snake-misplaced = `{ $key }` ставит змейку на { $place }; задайте `snake.head`, `snake.heading` и `snake.length` так, чтобы она поместилась
rule-food-misplaced = `start.food` кладёт еду на { $place }; выберите свободную клетку
place-off-board = { $cell }, за пределы поля от [0, 0] до { $last }
place-on-wall = { $cell }, где стена
place-on-snake = { $cell }, где уже есть змейка
place-on-food = { $cell }, где уже есть еда
place-on-tile = { $cell }, где клетка занята
map-advice = пол обозначается '.', стена — '#', а особые клетки — * k K b o E ^ v < > и 1–9
map-spaces = в `board.map` пол обозначен пробелами; { map-advice }
map-space = в ряду { $row } карты `board.map` пробел; { map-advice }
map-character = в ряду { $row } карты `board.map` символ { $character }; { map-advice }
map-portal = в `board.map` порталов { $digit }: { $count }; каждая цифра ставится дважды или ни разу
map-ragged = в ряду { $row } карты `board.map` { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
    [many] { $count } клеток
   *[other] { $count } клетки
}, а в первом — { $width }; ряды должны быть одной длины
map-size = размер `board.map` — { $width } на { $height }; каждая сторона должна быть от 4 до 256

## The page around the game

page-description = Змейка с игрой дня, повторами, гонками с призраком и вечеринкой на четверых.
page-canvas = Coil. Используйте стрелки и Enter.
page-loading = Загрузка
page-reload = Перезагрузить
page-done = Готово
page-copy = Копировать
page-needs-script = Для Coil нужен JavaScript.
page-needs-webgl = Для Coil нужен WebGL2, а в этом браузере его нет или он выключен. Включите аппаратное ускорение или попробуйте другой браузер.
page-graphics-lost = Браузер отключил графику, и игра поставлена на паузу. Перезагрузите страницу, чтобы продолжить.
page-crashed = Coil остановился из-за ошибки. Перезагрузите страницу, чтобы продолжить.
page-download-failed = Не удалось загрузить Coil. Проверьте соединение и перезагрузите страницу.
page-cannot-start = Не удалось запустить Coil: { $detail }
page-copy-this = Скопируйте это и отправьте другу.
page-paste-here = Вставьте ссылку или код.
page-frame-forgets = Внутри другого сайта этот браузер при закрытии забывает рекорды и уровни. На странице Coil они сохранятся, и всё здешнее перенесётся туда.
page-own-address = Открыть страницу Coil
page-stay = Играть здесь
