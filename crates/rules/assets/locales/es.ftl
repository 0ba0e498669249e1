### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = Español
number-group-separator = .
number-decimal-separator = ,
number-grouped-from = 10000
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
percent = { $number } %
seconds = { $number } s
milliseconds = { $number } ms
exact-seconds = { $whole },{ $fraction } s
stopwatch = { $clock },{ $tenths }
list-comma = { $first }, { $second }
list-and = { $first } y { $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
list-lines = { $first }{ "\u000A" }{ $second }
labelled = { $label }: { $value }

## Used in many places

on = Sí
off = No
in-use = En uso
as-system = Según el sistema
play = Jugar
watch = Ver
cancel = Cancelar
open = Abrir
done = Listo
not-now = Ahora no
restart = Reiniciar
main-menu = Menú principal
quit = Salir
best = Récord { $result }
to-beat = Meta { $result }
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
score-when-slowed = { $score } a velocidad { $percent } %
race-best = Retar tu récord
copy-link = Enviar enlace
copy-code = Enviar código
mark-practice = Práctica
mark-piloted = Bot
mark-tweaked = Retocada
mark-slowed = velocidad { $percent } %
mark-hints = Pistas: { $count }

## The title

continue = Continuar
    .run = { $mode }, { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
    .party = Fiesta, { $tally }
    .journey = Viaje, { $level }
unfinished = Partidas a medias
    .one = Partida a medias
    .none = No hay partidas a medias.
    .end-oldest = ¿Terminar la más antigua?
    .many = Partidas a medias: { $count }.
    .ending = Si la terminas, cuenta tal como está.
    .short = A medias
    .continue = Continuarla

## Modes

modes = Modos
    .broken = Con errores
    .gone = Este modo ya no existe
    .autopilot = Ver jugar a un bot
    .twist = El clásico, con una variante de { $author }.
    .value = Laberintos y más
    .basics = Básicos
    .mazes = Laberintos
    .tributes = Homenajes
    .own = Los tuyos
    .no-medals = Así no se ganan medallas
    .recent = Jugados hace poco
    .try-next = Prueba este ahora
reset-options = Opciones iniciales
delete-mode = Eliminar modo
    .confirm = Elige de nuevo
    .done = Eliminado. Sus récords se conservan.
    .failed = No se puede eliminar: { $reason }.

mode-classic = Clásico
    .about = Come, crece y no te acerques a las paredes ni a tu cola.
    .short = Tú y la comida
mode-wrap = Sin bordes
    .about = No hay paredes: sal por un lado y aparece por el otro.
mode-garden = Jardín
    .about = Laberinto 1 de 5. Cuatro jardineras que rodear.
mode-crossroads = Cruce
    .about = Laberinto 2 de 5. Cuatro avenidas y puertas que dan al otro lado.
mode-rooms = Salas
    .about = Laberinto 3 de 5. Cuatro salas y un pasillo. Recuerda por dónde pasaste.
mode-spiral = Espiral
    .about = Laberinto 4 de 5. Se sale por donde se entra.
mode-gauntlet = Calvario
    .about = Laberinto 5 de 5. Pasillos estrechos, y más velocidad con cada bocado.
mode-console = Consola
    .about = El clásico de la consola de texto. Arranca solo, así que prepárate.
mode-sprint = Esprint
    .about = Come 25 a contrarreloj. Hasta la punta de tu cola es mortal.
mode-lattice = Retícula
    .about = La comida va y viene. Creces cuando el bocado llega a la cola.
mode-roam = Paseo
    .about = Un juguete sin comida ni muerte. Si la dejas sola, patrulla el borde.
mode-bird = Crashy Bird
    .about = Veinticinco luces y dos botones. A sube y B baja.
mode-battlesnake = Battlesnake
    .about = El duelo de los bots. Come a tiempo y sé quien sobreviva.
mode-battlesnake-royale = Royale
    .about = Battlesnake en un tablero que encoge. Los bordes te quitan salud.
mode-battlesnake-constrictor = Constrictor
    .about = Battlesnake sin comida. Cada serpiente crece a cada paso.
mode-battlesnake-wrapped = Sin bordes
    .about = Battlesnake sin paredes. Sal por un borde y entra por el otro.
unnamed-mode = Sin nombre
mode-custom = A medida
    .about = Tú pones las reglas.
mode-feast = Reto diario: Festín
    .about = Siete bocados a la vez.
mode-pocket = Reto diario: De bolsillo
    .about = Un tablero tan pequeño que puedes llenarlo.
mode-portals = Reto diario: Portales
    .about = Un tablero estrecho con los bordes abiertos.
mode-rush = Reto diario: Acelerón
    .about = Cada bocado te hace más veloz.
mode-fleeting = Reto diario: Fugaz
    .about = La comida no para de llegar, pero dura poco.
mode-two-headed = Reto diario: Dos cabezas
    .about = Pulsa hacia atrás para avanzar con la cola.
mode-pillars = Reto diario: Columnas
    .about = Una sala llena de columnas.
mode-minute = Reto diario: Un minuto
    .about = Come todo lo que puedas antes de que acabe el tiempo.
mode-digestion = Reto diario: Digestión
    .about = Solo creces cuando el bocado llega a la cola.

mode-walls = Muros
    .about = Cada dos puntos se alza un muro.
    .tuned = { $every ->
        [1] Con cada punto se alza un muro.
       *[other] Cada { $every } puntos se alza un muro.
    }
mode-warp = Portales
    .about = Come una de la pareja y sal por la otra.
mode-holes = Huecos
    .about = Cruza tu cuerpo por donde es fino.
mode-flip = Vuelta
    .about = Cada bocado convierte tu cola en cabeza.
    .tuned = Cada { $every } bocados, tu cola pasa a ser cabeza.
mode-drift = Deriva
    .about = La comida flota en diagonal y rebota.
mode-mirror = Espejo
    .about = Una gemela te refleja. Que vivan las dos.
mode-locks = Candados
    .about = Coge la llave para abrir la comida.
mode-crates = Cajas
    .about = Empuja la caja a la marca y será comida.
mode-poison = Veneno
    .about = Las setas cuestan un punto y tres segmentos.
    .tuned = Las setas cuestan { $points ->
        [1] un punto
       *[other] { $points } puntos
    } y { $segments ->
        [1] un segmento
       *[other] { $segments } segmentos
    }.
mode-mines = Minas
    .about = Si te acercas a una mina, estalla tres pasos después.
    .tuned = Si te acercas a una mina, estalla { $fuse ->
        [1] un paso
       *[other] { $fuse } pasos
    } después.
mode-shed = Muda
    .about = Cada cuatro bocados, tu piel queda como muro.
    .tuned = { $every ->
        [1] Tras cada bocado
       *[other] Cada { $every } bocados
    }, tu piel queda como muro.
mode-dark = Oscuridad
    .about = Solo ves lo cercano. Come para tener más luz.
mode-shells = Conchas
    .about = Entra en la concha por su lado abierto.
mode-bonus = Extra
    .about = Atrapa al ratón. Cuanto antes, más vale.
mode-hunger = Hambre
    .about = Come antes de quedarte sin salud.
mode-storm = Tormenta
    .about = Los bordes se inundan. Come y el agua baja.
mode-dash = Acelerón
    .about = Mantén para acelerar. Dobla tu velocidad y te acorta.
mode-crowd = Multitud
    .about = Una serpiente entre sesenta. Ciérrales el paso y sé la más larga.
    .short = Una entre sesenta
    .tuned = Rivales: { $rivals }. Ciérrales el paso y sé la más larga.
mode-remains = Restos
    .about = Quien muere se vuelve comida y regresa. Suma más que nadie.
mode-trails = Estelas
    .alone = Tu cola nunca se mueve.
    .about = Las colas no se mueven. Sobrevive hasta el final.
    .tuned = Las serpientes crecen solas cada { $every } pasos.

mode-mix = Mezcla
    .about = Las variantes que quieras, en cualquier tablero.
mode-daily-mix = Reto diario: Mezcla
    .about = Las variantes de hoy:
mix =
    .of = Mezcla de { $count }
    .roll = Al azar
    .clear = Vaciar
    .share = Compartir
    .refused = Así no se puede jugar: { $reason }.
    .switched-off = Se desactivó { $twist }: { $reason }.

## Options

option-speed = Velocidad
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
option-board = Tablero
    .small = Pequeño
    .medium = Mediano
    .large = Grande
option-size = Tablero
    .small = Pequeño
    .medium = Mediano
    .large = Grande
option-game = Juego
    .snake = Serpiente
    .bird = Pájaro
option-twists = Variantes
option-board-width = Ancho
option-board-height = Alto
option-board-edge = Bordes
    .wall = Mortales
    .wrap = Abiertos
    .block = Frenan
option-board-unreachable = Zonas aisladas
    .wall = Pared
    .floor = Suelo
option-snake-length = Longitud
option-snake-heading = Rumbo
    .up = Arriba
    .right = Derecha
    .down = Abajo
    .left = Izquierda
option-snake-max_length = Longitud máxima
    .absent = Sin límite
option-snake-health = Salud
    .absent = Según tablero
option-snake-bite = Al morderte
    .die = Mueres
    .cross = Cruzas
option-snake-tail = Punta de la cola
    .safe = Inofensiva
    .solid = Mortal
option-snake-reverse = Marcha atrás
    .ignore = Ignorar
    .swap = Invertirse
    .fold = Plegarse
    .crash = Choque
option-snake-growth = Crecimiento
    .at_once = Al instante
    .at_tail = En la cola
    .next_move = Al avanzar
option-snake-patrol = Patrullar esquinas
option-food-count = Comida a la vez
option-food-every = Comida extra cada
    .absent = Nunca
option-food-lifetime = La extra dura
    .absent = Siempre
    .note = Elige para alternar
option-food-goal = Puntos para ganar
    .absent = Sin meta
option-speed-tick_ms = Tiempo por paso
option-speed-speedup_percent = Acelerar por punto
option-speed-min_tick_ms = Paso mínimo
option-speed-step_ms = Ajuste del paso
option-play-max_ticks = Tiempo límite
    .absent = Ninguno
option-play-wait_for_input = Esperar al inicio
option-play-record = Récord
    .score = Puntos
    .time = Tiempo
    .none = Ninguno
option-play-buttons = Botones en pantalla
option-play-confirm_ends = Aceptar termina
option-play-restart_ms = Reiniciar tras
option-play-bots = Bots
option-play-turns = Por turnos
option-play-seed = Orden de la comida
option-start-coiled = Serpientes
option-medals-bronze = Bronce
option-medals-silver = Plata
option-medals-gold = Oro
option-theme-style = Estilo
    .round = Redondo
    .bars = Barras
    .tiles = Baldosas
    .dots = Puntos
    .glyphs = Símbolos
    .leds = Luces
option-theme-floor = Suelo
    .checker = Damero
    .grid = Cuadrícula
    .plain = Liso
option-theme-scenery = Paisaje
    .none = Ninguno
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
    .beach = { theme-beach }
    .spring = { theme-spring }
option-theme-plain = Aspecto sobrio
option-theme-cell = Color de casilla
option-theme-line = Color de línea
option-theme-wall = Color de pared
option-theme-snake = Color de serpiente
option-theme-tail = Color de cola
option-theme-food = Color de comida
option-theme-background = Fondo
option-theme-card = Color de panel
option-theme-text = Color de texto
option-theme-dim_text = Texto tenue
option-theme-accent = Resalte
option-theme-focus = Color de selección

also-sets = Eso también cambia { $changes }.
    .change = «{ $label }» a «{ $value }»
misfit-snake = La serpiente no cabría en el tablero.
misfit-food = La comida no cabría en el tablero.
misfit-size = Este laberinto tiene un solo tamaño.
misfit-colour = Ningún otro color se distinguiría.
misfit-rules = Eso no encaja con las demás reglas del modo.

## The daily

daily = Reto diario
    .today = Hoy { $score }
    .unplayed = Pendiente hoy
    .streak = { $date }. Racha: { days }.
    .boast = Coil, { $date }. { $mode }. Puntos: { $score }. Racha: { $streak }.
    .time-left = Nuevo tablero en { $hours } h { $minutes } min.
    .ends = Nuevo tablero a las { $time }.
past-daily = Reto diario del { $date }
    .counts = Cuenta para el { $date }.
    .best = Mejor de ese día
copy-best-today = Enviar el mejor de hoy
copy-best-of-day = Enviar el mejor del día

## The daily puzzle

puzzle = Puzle
    .heading = Puzle diario
    .of-day = Puzle del { $date }
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .par = Par { $par }
    .against-par = { $turns }, par { $par }
    .no-hints = Sin pistas
    .streak = Racha: { days }
    .hidden = Resuélvelo antes de ver la solución de un amigo.
    .calendar = Calendario
    .month = Mes
    .none = No hay ese día
    .not-yet = Vuelve ese día.
share-result = Compartir resultado

## Friends

friends = Amigos
    .value = Compara partidas
    .empty = Envía a un amigo el enlace de una partida. Abre el que te devuelva para verlo en tu tabla.
    .unnamed = Amigo
    .namesake = { $name } ({ $number })
    .you = Tú
    .place = { $place }. { $name }
    .own-place = Puesto { $place } de { $count }
    .leads = { $name } va delante
    .you-lead = Vas por delante de tus amigos.
    .passed = Has superado a { $names }.
    .passed-many = Amigos superados: { $count }.
    .next = Siguiente: { $name }, { $result }.
    .race = Amigos. Elige un rival.
    .race-one = Retar a { $name }
    .table = Tabla
    .tables = Tablas
    .from = De { $name }
    .signs-as = Su propio nombre: { $name }
    .runs = Partidas de amigos
    .filed = Partidas nuevas de amigos: { $count }
    .nothing-new = Tus tablas ya tienen eso o algo mejor.
    .left-out = Enlaces omitidos: { $count }. Motivo: { $reason }.
    .removed = Eliminado
    .lead-shared = Compartes el primer puesto.
share-table = Enviar la tabla
paste-chat = Pegar enlace o chat
remove-friend = Eliminar
    .question = Las partidas de { $name } saldrán de todas tus tablas.
forget-days = Borrar días viejos
    .question = Las partidas diarias de tus amigos anteriores al { $date } se borran para hacer sitio. Las tuyas se quedan.
week = Semana
    .this = Esta semana
    .from = Desde
    .about = Se suman los puestos diarios. Gana la suma menor.
    .empty = Nadie ha jugado esta semana.
    .played = Jugadas: { $count } de { $most }
    .dailies = Sus días

## The party

party = Fiesta
    .value = De 2 a 4 jugadores
    .how-to-join = Para unirte, pulsa un botón del mando, una flecha, { $wasd } o { $ijkl }. Cualquier puesto puede ser para un bot.
    .how-to-join-by-touch = El puesto Táctil es tuyo: desliza para girar. Los demás pueden ser para bots o amigos con mando.
    .too-few = Hacen falta dos jugadores. Dale un puesto a un bot o a un amigo.
start = Empezar
    .players = { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
    .failed = No se puede empezar: { $reason }.
seat = Puesto { $number }
    .empty = Libre
    .mouse = Ratón
    .touch = Táctil
    .pad = Mando
    .bot = Bot { $name }
    .guest = Bot invitado { $number }
    .anyone = Ratón o teclas
guest-missed = El bot invitado { $number } no ha movido. El motivo está en la terminal.
party-board = Tablero
wins-needed = Victorias necesarias
next-round = Siguiente ronda
rematch = Revancha
change-players = Cambiar jugadores
player = Jugador { $number }
    .short = J{ $number }
bot-greedy = Glotón
bot-careful = Prudente
bot-hunter = Cazador
bot-champion = Campeón
bot-perfect = Maestro
bot-name = { $number ->
    [1] Rayo
    [2] Zigui
    [3] Fideo
    [4] Pepa
    [5] Rizo
    [6] Siso
    [7] Lazo
   *[8] Coco
}

## Online

together = Juntos
    .value = Aquí o en línea
    .party = De dos a cuatro en este dispositivo
    .online = Cada cual en su dispositivo
online = En línea
    .no-relay = Una sala en internet necesita un servidor, y Coil no ofrece ninguno. Sin él puedes alojar una en tu red, entrar en la de alguien o jugar aquí en grupo.
    .no-relay-on-page = Esta página no tiene servidor y no puede crear salas. Puedes abrir el enlace de alguien, jugar aquí en grupo o alojar una en tu wifi con Coil de escritorio.
make-room = Crear una sala
    .note = Y envía su enlace
host-here = Crear en esta red
    .note = Para quienes usen el mismo wifi
join-room = Entrar en una sala
    .note = Con un código o un enlace
    .how = Escribe el código o pega el enlace.
    .go = Entrar
    .paste = Pegar
    .too-short = Un código tiene 8 o 12 letras.
no-relay-for-code = Ese código necesita un servidor y esta copia no tiene. Pide el enlace.
open-link = Abrir un enlace
    .note = Cópialo y elige esto
last-room = Volver a tu última sala
change-code = Cambiar el código
relay = Servidor
    .note = Si tienes uno, escribe su dirección
    .how = Escribe la dirección del servidor, como coil.example.org.
room = Sala
    .connecting = Conectando…
    .reconnecting = Reconectando…
    .with = Están: { $names }
    .you = Tú
    .host = Anfitrión
    .wins = { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
    .here = En este dispositivo
    .waiting = Esperando a { $names }.
    .playing = Hay una ronda en curso. Juegas la próxima.
    .too-few = Hacen falta dos. Invita a alguien o dale un puesto a un bot.
    .ready = Listo
    .not-ready = Esperadme
    .are-ready = Ya se puede con { $names }.
    .want-rematch = Revancha pedida por { $names }.
    .starts-when-ready = Empieza cuando todos estén listos.
    .start-without = Empezar sin esperar
    .players = Jugadores
host-away = Falta el anfitrión
    .about = Estás en la sala correcta. Se abrirá en cuanto vuelva el anfitrión.
    .wait = Esperar aquí
    .take-over = Ser tú el anfitrión
remove-member = Sacar de la sala
    .question = ¿Sacar el dispositivo de esta persona? No podrá volver a esta sala.
invite = Invitar
    .copy = Compartir el enlace
    .scan = Envíalo, o que escaneen el cuadro.
    .no-page = Aquí no hay página para móviles. Los demás pegan el enlace en su Coil.
own-name = Nombre
    .ask = ¿Cómo quieres que te llamen?
    .yours = Tu nombre
made-up-names = Nutria Tejón Erizo Geco Lince Garza Panda Koala Hurón Morsa Tucán Lémur Marmota Castor Colibrí Yak Tritón Pinzón Llama Grillo
own-skin = Piel
companion = Segundo jugador
    .no-place = No hay sitio en la sala para un segundo jugador.
leave-room = Salir de la sala
to-room = Volver a la sala
try-again = Reintentar
came = { $name } ha entrado.
went = { $name } ha salido.
watching =
    .late = Estás mirando. Juegas desde la próxima ronda.
    .out = Te ausentaste y quedas fuera de esta ronda. Juegas la próxima.
stalling = Esperando la conexión de { $name }…
stalled = { $name } queda fuera de la ronda: se cortó su conexión.
round-goes-on = La ronda sigue
round-void = La ronda se anula porque las partidas no coincidieron.
round-abandoned = Todos han dejado la ronda.
round-cut-off = La conexión se cortó en la última ronda.
hint-menu = Menú
trouble = Sin conexión
    .no-room = No existe la sala { $code }. Revisa el código o pide que la abran de nuevo.
    .full = La sala está llena. Reinténtalo cuando salga alguien.
    .version = La sala usa otra versión de Coil. Hay que actualizar o recargar la página.
    .unreachable = El servidor { $relay } no responde. Revisa la dirección y tu red.
    .busy = El servidor no admite más salas. Prueba más tarde.
    .tries = Demasiados intentos desde tu dirección. Espera un minuto.
    .idle = La sala se cerró porque nadie jugaba. Reinténtalo para seguir donde estabais.
    .replaced = Has entrado en esta sala desde otra pestaña o ventana.
    .limit = El servidor cortó a este dispositivo por enviar demasiado.
    .insecure = Esta página segura no llega al servidor. Los navegadores solo le permiten wss://. Abre el enlace del anfitrión.
    .no-network = Este equipo no está en una red local. Conéctalo primero.
    .cannot-host = No se puede crear en { $address }: { $reason }.
    .lost = Se perdió la conexión, aquí o en el servidor. El torneo está guardado y Coil sigue intentándolo.
    .removed = El anfitrión te ha sacado de esta sala.
    .newer = La sala usa una versión más nueva de Coil. Actualiza la tuya o recarga la página.
    .older = La sala usa una versión más antigua de Coil. Los demás deben actualizar o recargar la página.
    .twists = La sala usa otra versión de Coil, con otras reglas. Todos necesitan el mismo programa.
    .protocol = El servidor es para otra versión de Coil. Actualiza el juego o pide que actualicen el servidor.
bad-relay = `{ $address }` no es la dirección de un servidor, que empieza por ws:// o wss://
bad-room = el enlace debe nombrar una sala, con { $most } caracteres como máximo
rules-too-large = las reglas son demasiado grandes para jugar en línea; el máximo es { $most } KiB comprimidas

## During a run

start-by-button = Pulsa un botón para empezar
start-by-swipe = Desliza para empezar
start-by-turns = Un toque, un paso
start-by-drag = Arrastra o pulsa una dirección
start-by-direction = Pulsa una dirección para empezar
start-bird = Pulsa A y B
    .or-key = Pulsa A y B, o { $key }
    .or-panel = Pulsa A y B, o el panel
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = { $count } por delante
ghost-level = Empate
ghost-behind = { $count } por detrás
paused = Pausa
resume = Reanudar
end-run = Terminar partida
attempt = Intento
full-board = Lleno
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = Mover
hint-select = Elegir
hint-play = Jugar
hint-back = Volver
hint-cancel = Cancelar
hint-steer = Guiar
hint-turn = Girar
hint-fly = Volar
hint-pause = Pausa
hint-restart = Reiniciar
hint-end = Fin
hint-skip = Saltar
hint-paint = Pintar
hint-tools = Paleta
hint-try = Probar
hint-edit = Editar
hint-again = Repetir
hint-speed = Ritmo
hint-seek = Saltar
hint-path = Ruta, paso
gesture-tap = Toca
gesture-click = Clic
gesture-swipe = Desliza
gesture-drag = Arrastra

## The result

game-over = Fin de la partida
you-win = Has ganado
new-record = Nuevo récord
own-best = Tu récord es { $result }
    .beaten = Supera tu récord de { $result }
a-draw = Empate
wins-round = Gana { $player }
wins-match = { $player } gana el torneo
story-wall = Choque con la pared tras { $time }
story-pillar = Choque con una columna tras { $time }
story-itself = Te mordiste tras { $time }
story-died = Caíste tras { $time }
crowd =
    .story = Chocó con { $name } tras { $time }
    .result = Mejor puesto: { $rank } de { $snakes }. Derribos: { $kills }
    .your-kill = ¡Derribaste a { $name }!
    .your-death = Chocaste con { $name }.
    .rank = Puesto { $rank }
    .among = Entre las { $count } primeras
    .needs-room = necesita un tablero de al menos 24 por 24, con 40 casillas libres por cada uno de `crowd.rivals`
story-by =
    .shell = Choque con una concha tras { $time }
    .crate = Choque con una caja tras { $time }
    .lock = Choque con un candado tras { $time }
    .skin = Choque con la piel vieja tras { $time }
    .flood = Se ahogó tras { $time }
    .mine = Voló por los aires tras { $time }
    .poison = Se envenenó tras { $time }
    .hunger = Murió de hambre tras { $time }
crash =
    .wall = { $name } chocó con la pared.
    .itself = { $name } se mordió.
    .body = { $name } chocó con { $other }.
    .head = { $name } chocó de frente con { $other }.
    .other = { $name } quedó fuera.
crash-by =
    .left = { $name } abandonó.
    .shell = { $name } chocó con una concha.
    .crate = { $name } chocó con una caja.
    .lock = { $name } chocó con un candado.
    .skin = { $name } chocó con una piel vieja.
    .flood = { $name } se ahogó.
    .mine = { $name } voló por los aires.
    .poison = { $name } se envenenó.
    .hunger = { $name } murió de hambre.
    .hazard = { $name } pasó demasiado tiempo en el borde.
story-goal = Meta alcanzada en { $time }
story-exit = Salida alcanzada en { $time }
story-solved = Resuelto
story-unsolved = Sin resolver
story-filled = Tablero completo en { $time }
story-time = Tiempo agotado tras { $time }
story-ended = Partida terminada tras { $time }
race-won = Ganas tú, { $own } a { $ghost }
race-tied = Empate, { $own } a { $ghost }
race-lost = Gana el fantasma, { $own } a { $ghost }
sets-no-record = { $mark }: no cuenta para los récords
counts-as-slowed = Cuenta entre las partidas a velocidad { $percent } %
medal-won = Nueva medalla: { $medal }
medal-near = { $medal }: te faltó sumar { $count }
    .by-time = { $medal }: te sobraron { seconds }
    .in-turns = { $medal }: { turns } de más
    .unfinished = { $medal }: termina en { $time }
play-again = Jugar otra vez
rewind = Rebobinar
    .value = Practica el final
    .party = Anula la ronda
watch-replay = Ver la repetición

## The journey

turns = { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
}
journey = Viaje
    .stars = { $count } de { $most } estrellas
    .world = Mundo
    .target = { $count } estrellas en { $mark }
    .puzzle = Un puzle. { $target }
    .timed = Contrarreloj. { $target }
    .locked = Gana o salta el nivel anterior.
    .map = Mapa
    .next-world = Siguiente mundo
    .finished = Era el último nivel. ¡Bien jugado!
    .one-of = { $number } de { $count }
    .skipped = Saltado
next-level = Siguiente nivel
skip-level = Saltar
solution = Solución
    .try = Pruébalo ya
    .ended = Así se gana
watch-solution = Ver una solución
first-to = A { $goal } puntos
stuck = No hay salida.
    .undo = Deshaz un turno.
puzzle-hint =
    .undo = Pista: deshaz { $turns }
    .coming = Pensando…
    .unknown = No se encontró ninguna pista.
    .impossible = Este puzle no tiene solución.

## The levels' names

level-first-bite = Primer bocado
level-hedgerows = Setos
level-take-your-time = Sin prisa
level-while-you-are-small = Antes de crecer
level-garden-gate = La verja
level-two-keys = Dos llaves
level-knot = Nudo
level-apple-thief = Ladrón de fruta
level-whirlpool = Remolino
level-same-way-out = Mismo rumbo
level-undertow = Resaca
level-no-way-back = Sin retorno
level-round-the-world = Vuelta al mundo
level-eddies = Corrientes
level-blocked-drain = Atasco
level-high-tide = Marea alta
level-heave = ¡Empuja!
level-deliveries = Reparto
level-round-the-corner = A la vuelta
level-lights-out = Apagón
level-wrong-pad = La otra marca
level-night-shift = Turno de noche
level-parcel-post = Paquete postal
level-night-hunt = Caza nocturna
level-about-face = Media vuelta
level-pendulum = Péndulo
level-thin-ice = Hielo fino
level-figure-skating = Patinaje
level-icicles = Carámbanos
level-ski-lift = Telesilla
level-one-stroke = De un trazo
level-ice-duel = Duelo helado
level-twin-flames = Llamas gemelas
level-odd-couple = Pareja dispar
level-short-fuse = Mecha corta
level-bellows = Fuelle
level-furnace = Horno
level-full-house = Lleno total
level-masterpiece = Obra maestra
level-dragons = Dragones

## Tiles

tile-floor = Suelo
    .about = Borra casillas y rivales.
tile-wall = Pared
tile-food = Comida
tile-exit = Salida
    .about = Cómelo todo y ve a la salida.
tile-key = Llave
tile-door = Puerta
    .about = Coge todas las llaves para abrir las puertas.
tile-crate = Caja
    .about = Empuja una caja a cada marca.
tile-pad = Marca
tile-portal = Portal
    .about = Entra en uno y sigue desde su par.
tile-one-way = Flecha
    .about = Nunca vayas contra una flecha.
tile-snake = Serpiente
    .about = Dibújala de la cola a la cabeza.
tile-rival = Rival
    .about = Una serpiente que guía un bot.

## The editor

create = Crear
    .value = Tus niveles
my-levels = Mis niveles
    .empty = Lo que crees, abras o recibas se guarda aquí.
    .unnamed = Nivel { $number }
    .copy-of = { $level } copia
    .kept = Está en Mis niveles.
    .deleted = Eliminado.
    .full = Caben { $most } niveles. Guarda uno como archivo y elimínalo.
    .received = Recibido
    .mode-files = Archivos de modo
    .forked = Otra ventana ha cambiado este nivel. El tuyo sigue como { $level }.
    .medals-gone = Sus medallas no encajan con estas reglas. Deshacer las recupera.
new-level = Nuevo nivel
open-file = Abrir archivo
arrived = Tus archivos
    .about = Lo guardado está en Mis niveles. Elige un archivo para abrirlo.
    .kept = Guardado
    .kept-already = Ya estaba
    .not-kept = No guardado
edit = Editar
edit-copy = Editar una copia
keep-level = Guardar
rename-level = Renombrar
copy-level = Duplicar
delete-level = Eliminar
undo-delete = Deshacer el borrado
save-file = Guardar archivo
level-rules = Reglas
share-level = Compartir
    .about = Lleva el nivel entero, sin servidor.
    .as-link = Compartir el enlace
    .as-code = Compartir el código
try-level = Probar
back-to-editor = Volver al editor
back-to-level = Volver al nivel
level-name = Nombre
    .done = Listo
    .erase = Borrar
    .letters = abcdefghijklmnñopqrstuvwxyzáéíóú1234567890
tool-pen = Lápiz
tool-line = Línea
tool-box = Rectángulo
tool-fill = Rellenar
tool-zoom = Lupa
    .about = Pulsa para acercar o alejar, y arrastra para mover.
tool-mirror = Espejo
    .about = Pinta también el otro lado.
    .left_right = Izquierda y derecha
    .top_bottom = Arriba y abajo
    .both = Ambos
problem =
    .lone-portal = A un portal le falta su par.
    .sealed = Ninguna serpiente llega a lo marcado.
    .no-key = Una puerta sin llave ya está abierta.
    .stuck-crate = Una caja no se puede empujar.
    .no-crate = Hay más marcas que cajas.
proof =
    .solved = Se resuelve en { $turns }
    .can-be-won = Se puede ganar
    .impossible = No se puede ganar
    .searching = Buscando una solución
    .unknown = Demasiados caminos. Pruébalo tú.
    .no-goal = Sin salida ni meta, se juega por puntos.
    .has-rivals = Con rivales, solo se sabe jugando.
    .nothing-to-draw = Aquí no hay tablero que dibujar. Mira Reglas.

## Other games' levels

import-bent = La serpiente va doblada, porque recta no cabe.
import-starts = Solo se usa la primera de sus { $count } salidas.
import-wraps = No hay pared exterior y los bordes se unen, como con el teletransporte de nSnake.
import-sealed = Casillas inalcanzables, sin comida: { $count }.
import-warp = Los teletransportes { $warp } son ahora un par de portales de una casilla.
    .now-two-way = Los teletransportes { $warp } son ahora un par de portales de una casilla, de ida y vuelta.
    .dropped = Un teletransporte { $warp } es ahora suelo, porque no tiene par o hay demasiados.
import-character = { $character } no existe en GNOME Nibbles, y en nSnake el mapa sigue a una línea `start`
import-ragged = esta fila mide { $count }, pero la primera mide { $width }
import-size = el nivel mide { $width } por { $height }; cada lado debe ser de 4 a 256
import-no-start = el nivel no tiene salida para una serpiente
import-no-map = el nivel no tiene mapa entre las líneas `start` y `end`
import-no-room = no cabe una serpiente en la salida, { $cell }

## Replays

replays = Repeticiones
    .about = Vuelve a ver una partida, compite con su fantasma o envíasela a alguien.
last-run = Última partida
paste = Pegar enlace o código
opening-replay = Abriendo la repetición
    .progress = { $percent } % listo
challenge = Desafío
    .about = { $mode }, en { $time }. ¿Puedes superarlo?
    .marks = Esta partida está marcada: { $marks }.
challenges = Desafíos
    .about = Las partidas y mezclas que has recibido.
race-ghost = Competir con su fantasma
viewer-back = Salir
viewer-play = Ver
viewer-again = Repetir
viewer-take-over = Jugar desde aquí
viewer-show-path = Ruta
viewer-hide-path = Ocultar
viewer-step = Paso { $number }
viewer-missed-move = no respondió
replay-ended = La repetición ha terminado
autopilot-ended = El bot ha terminado

## Records

records = Récords
    .totals = { $runs ->
        [one] { $runs } partida
       *[other] { $runs } partidas
    }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y { $time } de juego.
    .with-longest = { $totals } Serpiente más larga: { $length }.
    .empty = Aquí aparecerán tus diez mejores partidas de cada modo.
    .gone = Esta tabla ya no existe
    .streak = Racha: { days }
    .of-days = Tu mejor partida de cada día.
    .entry = Longitud { $length }, tiempo { $time }
    .board = { $width }×{ $height }, { $step } por paso
    .layout = trazado { $number }
    .attempts = Intentos: { $count }
    .splits = Mejor tiempo hasta los puntos { $splits }
    .small-board = Tablero pequeño
    .large-board = Tablero grande
    .latest = Tus últimas partidas
delete-table = Borrar esta tabla
    .question = Sus mejores partidas, sus repeticiones y su medalla o estrellas se pierden. Tus totales se conservan.
matches = Torneos
    .about = Tus últimos { $most } torneos, aquí y en línea.
match = Este torneo
    .last = Último torneo
    .unfinished = Aún sin ganador
    .unfinished-round = Ronda sin terminar
    .gone = Este torneo ya no está
    .rounds = Ver o compartir una ronda
    .round = Ronda { $number }
    .no-replay = Sin repetición
    .share = Compartir la ronda
later-days = Días posteriores
earlier-days = Días anteriores
month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Mi
    [4] Ju
    [5] Vi
    [6] Sá
   *[7] Do
}

## Skins and foods

looks = Aspecto
    .value = Pieles y comidas
    .skins = Pieles
    .foods = Comidas
    .locked = Por ganar
    .plain = Este tema conserva su aspecto sobrio.
    .earned = Nuevo en Aspecto: { $names }
goal =
    .points = Puntos en todas tus partidas: { $done } de { $needed }
    .length = Serpiente más larga: { $done } de { $needed }
    .dailies = Retos diarios jugados: { $done } de { $needed }
    .medals = Modos con { $medal }: { $done } de { $needed }
    .stars = Estrellas del viaje: { $done } de { $needed }
skin-native = Nativa
skin-tiger = Tigre
skin-river = Río
skin-ladybird = Mariquita
skin-candy = Caramelo
skin-racer = Bólido
skin-patchwork = Retales
skin-neon = Neón
skin-peacock = Pavo real
skin-royal = Regia
skin-blossom = Flor
skin-coral = Coral
skin-firefly = Luciérnaga
skin-glacier = Glaciar
skin-phoenix = Fénix
food-apple = Manzana
food-cherries = Cerezas
food-orange = Naranja
food-strawberry = Fresa
food-grapes = Uvas
food-cheese = Queso
food-melon = Sandía
food-doughnut = Rosquilla

## Settings

settings = Ajustes
language = Idioma
sound = Efectos
    .off = Sonido desactivado
    .on = Sonido activado
music = Música
mute = Silencio
fullscreen = Pantalla completa
theme = Tema
    .of-mode = El del modo
reduced-motion = Menos movimiento
game-speed = Velocidad
    .note = Con récords aparte
two-buttons = Dos botones
    .note = Girar a cada lado
screen-arrows = Flechas en pantalla
show-splits = Parciales
    .note = Frente a tu récord
    .new = Nuevo: junto al tablero está tu mejor tiempo hasta 10 puntos. ¡Supéralo!
show-presses = Pulsaciones
rumble = Vibración
export = Exportar
    .value = Todo en un archivo
    .left-out = No está en la copia: { $reason }.
import = Importar
    .value = De una copia
    .from-browser = ¿Jugaste en el navegador? Exporta allí e importa aquí.
    .from-link = Una copia en un enlace
    .runs = Partidas
    .levels = Niveles
    .themes = Temas
    .damaged = Una parte no se puede leer.
    .add = Añadir
    .add-with-settings = Añadir con sus ajustes
    .keeps-settings = Tus ajustes no cambian
    .replaces-settings = Sustituyen a los tuyos
    .done = Importado
    .done-in-part = Importado en parte
    .left-out = Se omitió porque { $reason }. { $what }.
    .unsaved = Aún no se puede guardar: conserva el archivo.
undo-import = Deshacer la importación
    .until = Hasta que juegues o salgas
    .done = Se ha deshecho la importación.
    .too-late = Los récords han cambiado, así que la importación se queda.
leave-frame = Aquí este navegador olvida tus récords.

theme-meadow = Pradera
theme-contrast = Contraste
theme-lagoon = Laguna
theme-orchard = Huerto
theme-dusk = Ocaso
theme-frost = Escarcha
theme-orchid = Orquídea
theme-ember = Brasa
theme-beach = Playa
theme-spring = Primavera
theme-terminal = Terminal
theme-track = Pista
theme-graph = Cuaderno
theme-sand = Arena
theme-panel = Panel

## Keys and buttons

controls = Controles
    .about = Elige una acción y pulsa su nueva tecla o botón. «Volver» cancela.
    .binding = { $keys }  ·  mando { $button }
    .listening = Pulsa una tecla o botón
    .pad-button = El botón { $button }
    .traded = { $control } ya se usaba para «{ $other }», así que «{ $other }» y «{ $action }» se han intercambiado.
reset-controls = Restablecer todo
    .done = Se han restablecido los controles.
    .question = Todas las teclas y botones que has elegido vuelven a su valor inicial.
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-confirm = Aceptar
action-back = Volver
action-pause = Pausa
action-restart = Reiniciar
action-mute = Silencio
action-undo = Deshacer
action-hint = Pista

arrow-keys = Flechas
d-pad = Cruceta
key =
    .Up = Arriba
    .Down = Abajo
    .Left = Izq.
    .Right = Der.
    .Enter = Intro
    .Escape = Esc
    .Space = Espacio
    .Tab = Tab
    .Backspace = Retroceso
    .Delete = Supr
    .Insert = Insert
    .Home = Inicio
    .End = Fin
    .PageUp = Re Pág
    .PageDown = Av Pág
    .CapsLock = Bloq Mayús
    .ShiftLeft = Mayús izq.
    .ShiftRight = Mayús der.
    .ControlLeft = Ctrl izq.
    .ControlRight = Ctrl der.
    .AltLeft = Alt
    .AltRight = Alt Gr
    .Numpad = Num { $key }

## For screen readers and the window's title

status =
    .title = Menú principal
    .ready = Todo listo
    .countdown = Prepárate
    .playing = Jugando. Puntos: { $score }
    .ended = { $ending }. Puntos: { $score }
    .watching = Viendo. Puntos: { $score }
    .watched = Viendo. Puntos: { $score }. La partida ha terminado
    .window = Coil: { $state }

## Notices

pad-lost = El mando se ha desconectado.
    .shared = Un mando se ha desconectado.
    .of-player = El mando del jugador { $number } se ha desconectado.
copied = Copiado. ¡Envíaselo a alguien!
no-clipboard = Aquí no hay portapapeles, así que aparece en la terminal.
clipboard-empty = No hay texto en el portapapeles. Copia antes un enlace o un código.
nothing-pasted = No se pegó nada. Copia antes un enlace o un código.
downloaded = Busca { $detail } en tus descargas.
unreadable-drop = el navegador no puede leer { $file }
needs-gesture = Aquí el navegador pide una tecla, un clic o un toque.
cannot-open = No se puede abrir: { $reason }
cannot-copy = No se puede copiar: { $reason }.
cannot-continue = No se puede continuar: { $reason }.
cannot-export = No se puede exportar: { $reason }.
cannot-save = No se puede guardar: { $reason }. Puedes seguir jugando.
saving-works = Ya se puede guardar de nuevo.
finished-elsewhere = Esa partida se ha continuado o terminado en otra ventana.
not-kept = No se ha guardado: { $reason }.
exported = Exportado a { $file }
how-to-import = Suelta una copia de seguridad en esta ventana o ponla en { $folder }
dialog =
    .is-open = Ya hay un diálogo de archivos abierto.
    .cancelled = No se ha elegido ningún archivo.
    .missing = Este sistema no tiene diálogo de archivos. Suelta un archivo en esta ventana.
stored-newer = { $file } es de un Coil más reciente. No se modificará, así que los cambios solo durarán hasta que salgas.
stored-unreadable = No se pudo leer { $file }. Se conserva como { $aside }.
stored-repaired = No se pudo leer parte de { $file }. El resto está en uso y el original se conserva como { $aside }.
own-file-unread = { $reason }. El archivo queda intacto.
rules-reloaded = Partida reiniciada con las reglas guardadas.
rules-stay = { $reason }. Se mantienen las últimas reglas válidas.
theme-stays = { $reason }. Se mantiene el último tema válido.
bad-seed = La semilla debe ser un número entero de 0 a { $most }.
no-language = No se pudo descargar { $language }. Vuelve a elegirlo cuando tengas conexión.
trying-translation = Esta traducción se usará hasta que salgas.

## Reasons

disk-full = el disco está lleno
folder-read-only = la carpeta de datos es de solo lectura
folder-locked = otra ventana de Coil no responde
no-home-folder = no hay carpeta personal; usa --data-dir
folder-unusable = la carpeta de datos no se puede usar ({ $reason })
browser-storage-full = el almacenamiento del navegador está lleno
browser-storage-blocked = el almacenamiento del navegador está bloqueado
no-room =
    .storage = no queda espacio para guardar
    .levels = en Mis niveles caben { $most } niveles
    .challenges = caben { $most } desafíos
    .matches = caben { $most } torneos
    .friends = hay sitio para { $most } amigos
    .friends-runs = los amigos tienen sitio para { $most } partidas o 600 kB; en Amigos, borra días viejos o elimina a alguien
folder-at-limit = en { $folder }/ caben { $most } archivos
too-many-files = abre como máximo { $most } archivos a la vez
cannot-read = no se puede leer { $file }: { $reason }
io-not-found = el archivo no existe
io-denied = permiso denegado
io-is-folder = es una carpeta
io-not-folder = hay un archivo donde debería haber una carpeta
io-other = error del sistema { $code }
no-such-mode = no existe el modo `{ $name }`; ¿querías decir `{ $nearest }`?
no-such-theme = no existe el tema `{ $name }`; ¿querías decir `{ $nearest }`?
no-such-language = no existe el idioma `{ $name }`; elige entre { $tags }
unknown-kind-of-play = este Coil no conoce ese tipo de partida
for-one-player = «{ $mode }» es para un solo jugador
too-many-snakes = en un tablero caben como máximo { $most } serpientes
no-room-for-snakes = en el tablero de «{ $mode }» no caben { $count } serpientes
backup-too-large = la copia de seguridad supera el límite de 64 MiB
backup-newer = la copia de seguridad es de un Coil más reciente; actualiza Coil
backup-unreadable = no es una copia de seguridad completa de Coil; crea una con «Exportar», en Ajustes
replay-no-code = no es una repetición de Coil: los códigos empiezan por "{ $prefix }"
replay-damaged = la repetición está cortada o alterada; vuelve a copiarla entera
replay-newer = la repetición tiene el formato { $version }, de un Coil más reciente; actualiza Coil para verla
replay-too-large = la repetición supera el límite de 1 MiB
chat-too-large = el texto supera el límite de 1 MiB o { $most } enlaces; pega una parte
replay-too-long = la repetición supera el límite de { $most } pasos
replay-rules = reglas de la repetición
level-in-link = reglas del nivel
    .damaged = el nivel está cortado o alterado; vuelve a copiarlo entero
    .newer = el nivel tiene el formato { $version }, de un Coil más reciente; actualiza Coil para abrirlo
    .too-large = el nivel supera el límite de 1 MiB

## What is wrong with a file

file-error = { $file }: { $reason }
    .on-line = { $file }, línea { $line }: { $reason }
    .in-column = { $file }, línea { $line }, columna { $column }: { $reason }
file-too-large = el archivo supera el límite de 1 MiB
file-not-text = no es texto UTF-8; guárdalo como UTF-8
file-binary = no es un archivo de texto, así que Coil no puede abrirlo
file-empty = el archivo está vacío o no define ninguna clave; un modo necesita al menos una, como `name`
file-misnamed = guárdalo como texto sin formato, con un nombre acabado en .toml
file-past-limit = solo se leen los primeros { $most } de los { $count } archivos de { $folder }/
file-newer = `format` es { $version }, pero este Coil solo lee hasta { $newest }; actualiza Coil
ftl-misnamed = ponle el nombre de su idioma, como it.ftl o pt-PT.ftl
ftl-invalid = no es Fluent válido
ftl-too-deep = tiene demasiadas llaves anidadas

toml-invalid = no es TOML válido: { $reason }
toml-check-line = revisa las comillas, los corchetes y el signo igual de la línea
toml-twice = esta clave o tabla aparece dos veces
toml-unclosed = al texto que empieza aquí le falta { $quotes } al final
toml-many-lines = un texto de varias líneas lleva tres comillas en cada extremo: { $key } = """ antes de la primera y """ tras la última
toml-write = escribe { $key } = { $value }
toml-quote-name = escribe el nombre entre comillas: "{ $name }"
toml-no-break-space = la línea tiene un espacio de no separación; cámbialo por uno normal
toml-curly-quotes = la línea tiene comillas tipográficas; usa comillas rectas
toml-fenced = quita las líneas con ``` que lo rodean

key-unknown = clave desconocida `{ $key }`; ¿querías decir `{ $nearest }`?
key-must-be = `{ $key }` debe ser { $wanted }
key-must-be-not = `{ $key }` debe ser { $wanted }, no { $found }
key-must-be-table = `{ $key }` debe ser una tabla, como [{ $key }]
wanted-value = un valor TOML
wanted-word = uno de estos valores: { $words }
wanted-number = un número entero de { $least } a { $most }
wanted-flag = true o false
wanted-text = texto entre comillas
wanted-colour = un color como "#a6e85c"
wanted-cell = una casilla como [4, 7]
wanted-list = una lista en la que cada elemento sea { $wanted }

rule-needs = `{ $key }` solo puede ser { $value } con `{ $needed }`
rule-too-much-food = `food.count` no puede superar { $cells }, el número de casillas
rule-medal-points = `{ $key }` debe pedir más puntos que `{ $other }`
rule-medal-seconds = `{ $key }` debe dar menos segundos que `{ $other }`
rule-medal-turns = `{ $key }` debe dar menos turnos que `{ $other }`
rule-solution = `play.solution` debe tener U, D, L, R o '.' por cada paso
rule-map-disagrees = `{ $key }` es { $given }, pero según el mapa es { $drawn }; quita la clave
rule-unknown-option = `play.options` nombra la clave desconocida `{ $key }`; ¿querías decir `{ $nearest }`?
rule-twists-in-file = `twists` solo se puede definir en el archivo
rule-twists-need-snakes = `twists` requiere `game = "snake"`
rule-twist-is-off = la variante `{ $name }` no está activa; añade "{ $name }" a `twists` o borra sus ajustes
rule-twists-clash = `twists` no puede tener `{ $first }` y `{ $second }` a la vez: { $reason }
rule-twist-lacks-room = el tablero no tiene sitio para la variante `{ $name }`
rule-twist-objects = la variante `{ $name }` no se puede jugar aquí: { $reason }
rule-twist-needs = la variante `{ $name }` necesita `{ $needed }`; añádela a `twists`
rule-coiled-board = `start.coiled` necesita un tablero cuadrado de lado impar y de al menos { $least }
rule-coiled-twist = `start.coiled` no admite una variante que coloque las serpientes
rule-coiled-misplaced = `start.coiled` puede poner una serpiente en { $place }
rule-too-many-bots = `play.bots` debe ser menor que el número de serpientes
clash-shed-trails = una cola que no se mueve no deja piel
clash-battlesnake-hunger = Battlesnake ya tiene su propia hambre
clash-needs-clock = necesita un reloj, y `play.turns` no lo tiene
clash-dash-battlesnake = Battlesnake mueve cada serpiente una vez por turno
clash-crowd-battlesnake = Battlesnake solo tiene las serpientes de los jugadores
clash-crowd-dark = a oscuras, los rivales verían más lejos que tú
clash-crowd-mirror = la gemela quedaría fuera de la vista
clash-crowd-remains = la multitud ya deja restos, y da una sola vida
clash-crowd-trails = tantas estelas llenarían el tablero enseguida
clash-crowd-walls = las comidas de los rivales llenarían el tablero de muros
clash-crowd-mines = las comidas de los rivales llenarían el tablero de minas
rule-unknown-twist = `twists` nombra `{ $name }`, una variante que este programa no tiene; ¿querías decir `{ $nearest }`? Si no, actualiza Coil
rule-foreign-twist = `twists` nombra `{ $name }`, una variante que este programa no tiene; ábrelo en el programa que la incluye
rule-snake-count = `start.snakes` debe tener de 1 a { $most } serpientes, no { $count }
rule-snake-short = en `start.snakes` cada serpiente debe ocupar al menos 2 casillas
rule-snake-broken = `start.snakes` pone { $first } junto a { $second }, pero las casillas de un cuerpo deben ser contiguas
rule-snakes-misplaced = `start.snakes` pone una serpiente en { $place }; elige casillas libres
rule-snake-misplaced = `{ $key }` pone la serpiente en { $place }; elige `snake.head`, `snake.heading` y `snake.length` de modo que quepa
rule-food-misplaced = `start.food` pone comida en { $place }; elige una casilla libre
place-off-board = { $cell }, fuera del tablero, que va de [0, 0] a { $last }
place-on-wall = { $cell }, sobre una pared
place-on-snake = { $cell }, sobre una serpiente
place-on-food = { $cell }, sobre otra comida
place-on-tile = { $cell }, sobre una casilla ocupada
map-advice = usa '.' para el suelo y '#' para las paredes, o una de las casillas * k K b o E ^ v < > y 1 a 9
map-spaces = `board.map` usa espacios como suelo; { map-advice }
map-space = `board.map` tiene un espacio en la fila { $row }; { map-advice }
map-character = `board.map` tiene { $character } en la fila { $row }; { map-advice }
map-portal = `board.map` tiene { $count } del portal { $digit }; cada cifra va dos veces o ninguna
map-ragged = `board.map` tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
} en la fila { $row }, pero { $width } en la fila 1; todas deben medir lo mismo
map-size = `board.map` mide { $width } por { $height }; cada lado debe medir de 4 a 256

## The page around the game

page-description = El juego de la serpiente con reto diario, repeticiones, carreras contra fantasmas y fiesta para cuatro.
page-canvas = Coil. Usa las flechas e Intro.
page-loading = Cargando
page-reload = Recargar
page-done = Listo
page-copy = Copiar
page-needs-script = Coil necesita JavaScript.
page-needs-webgl = Coil necesita WebGL2, y este navegador no lo tiene o lo ha desactivado. Activa la aceleración por hardware o prueba con otro navegador.
page-graphics-lost = El navegador ha cerrado los gráficos y el juego está en pausa. Recarga para seguir con tu partida.
page-crashed = Coil se ha detenido por un error. Recarga para seguir.
page-download-failed = No se pudo descargar Coil. Revisa la conexión y recarga.
page-cannot-start = Coil no pudo iniciarse: { $detail }
page-copy-this = Copia esto y envíaselo a alguien.
page-paste-here = Pega un enlace o un código.
page-frame-forgets = Dentro de otro sitio, este navegador olvida tus récords y niveles al cerrarse. La página de Coil los conserva y se lleva lo que tienes aquí.
page-own-address = Abrir la página de Coil
page-stay = Jugar aquí
