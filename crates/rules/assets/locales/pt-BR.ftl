### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = Português (Brasil)
number-group-separator = .
number-decimal-separator = ,
number-grouped-from = 1000
date = { $day } de { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
} de { $year }
percent = { $number }%
seconds = { $number } s
milliseconds = { $number } ms
exact-seconds = { $whole },{ $fraction } s
stopwatch = { $clock },{ $tenths }
list-comma = { $first }, { $second }
list-and = { $first } e { $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
list-lines = { $first }{ "\u000A" }{ $second }
labelled = { $label }: { $value }

## Used in many places

on = Sim
off = Não
in-use = Em uso
as-system = Igual ao sistema
play = Jogar
watch = Assistir
cancel = Cancelar
open = Abrir
done = Pronto
not-now = Agora não
restart = Recomeçar
main-menu = Menu principal
quit = Sair
best = Recorde { $result }
to-beat = Meta { $result }
days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
score-when-slowed = { $score } com velocidade { $percent }%
race-best = Desafiar o recorde
copy-link = Enviar link
copy-code = Enviar código
mark-practice = Treino
mark-piloted = Robô
mark-tweaked = Alterada
mark-slowed = velocidade { $percent }%
mark-hints = Dicas: { $count }

## The title

continue = Continuar
    .run = { $mode }, { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
    .party = Festa, { $tally }
    .journey = Jornada, { $level }
unfinished = Partidas em aberto
    .one = Partida em aberto
    .none = Não há partidas em aberto.
    .end-oldest = Encerrar a mais antiga?
    .many = Partidas em aberto: { $count }.
    .ending = Se você encerrar, ela conta como está.
    .short = Em aberto
    .continue = Continuar a partida

## Modes

modes = Modos
    .broken = Com erro
    .gone = Este modo não existe mais
    .autopilot = Ver um robô jogar
    .twist = O clássico, com uma variação de { $author }.
    .value = Labirintos e mais
    .basics = Básicos
    .mazes = Labirintos
    .tributes = Homenagens
    .own = Os seus
    .no-medals = Assim não há medalhas
    .recent = Jogados há pouco
    .try-next = Experimente este
reset-options = Redefinir opções
delete-mode = Excluir modo
    .confirm = Selecione de novo
    .done = Modo excluído. Os recordes ficam.
    .failed = Não foi possível excluir: { $reason }.

mode-classic = Clássico
    .about = Coma, cresça e fique longe das paredes e do próprio rabo.
    .short = Você e a comida
mode-wrap = Sem bordas
    .about = Nada de paredes: saia por um lado e volte pelo outro.
mode-garden = Jardim
    .about = Labirinto 1 de 5. Quatro canteiros para contornar.
mode-crossroads = Cruzamento
    .about = Labirinto 2 de 5. Quatro avenidas e portões que dão no outro lado.
mode-rooms = Salas
    .about = Labirinto 3 de 5. Quatro salas e um corredor. Lembre por onde passou.
mode-spiral = Espiral
    .about = Labirinto 4 de 5. A entrada também é a saída.
mode-gauntlet = Sufoco
    .about = Labirinto 5 de 5. Corredores estreitos e mais velocidade a cada mordida.
mode-console = Console
    .about = O clássico do modo texto. Ele começa sozinho, então se prepare.
mode-sprint = Arrancada
    .about = Coma 25 contra o relógio. Até a ponta do rabo é mortal.
mode-lattice = Treliça
    .about = A comida vem e vai. Você cresce quando ela chega ao rabo.
mode-roam = Passeio
    .about = Um brinquedo sem comida nem morte. Sozinha, a cobra ronda a borda.
mode-bird = Crashy Bird
    .about = Vinte e cinco luzes e dois botões. A sobe, B desce.
mode-battlesnake = Battlesnake
    .about = O duelo dos bots. Coma a tempo e sobreviva por último.
mode-battlesnake-royale = Royale
    .about = Battlesnake num tabuleiro que encolhe. As bordas tiram sua energia.
mode-battlesnake-constrictor = Constritora
    .about = Battlesnake sem comida. Toda cobra cresce a cada passo.
mode-battlesnake-wrapped = Sem bordas
    .about = Battlesnake sem paredes. Saia por uma borda e entre pela outra.
unnamed-mode = Sem nome
mode-custom = Personalizado
    .about = Você faz as regras.
mode-feast = Jogo do dia: Banquete
    .about = Sete petiscos de uma vez.
mode-pocket = Jogo do dia: De bolso
    .about = Um tabuleiro tão pequeno que dá para encher.
mode-portals = Jogo do dia: Portais
    .about = Um tabuleiro estreito de bordas abertas.
mode-rush = Jogo do dia: Disparada
    .about = Cada mordida deixa você mais veloz.
mode-fleeting = Jogo do dia: Relâmpago
    .about = A comida não para de chegar, mas dura pouco.
mode-two-headed = Jogo do dia: Duas cabeças
    .about = Aperte para trás e o rabo assume a frente.
mode-pillars = Jogo do dia: Pilares
    .about = Um salão cheio de colunas.
mode-minute = Jogo do dia: Um minuto
    .about = Coma tudo o que puder antes que o tempo acabe.
mode-digestion = Jogo do dia: Digestão
    .about = Você só cresce quando a comida chega ao rabo.

mode-walls = Muros
    .about = A cada dois pontos surge um muro.
    .tuned = { $every ->
        [1] A cada ponto surge um muro.
       *[other] A cada { $every } pontos surge um muro.
    }
mode-warp = Portais
    .about = Coma uma do par e saia pela outra.
mode-holes = Brechas
    .about = Cruze o próprio corpo onde ele é fino.
mode-flip = Virada
    .about = Cada mordida faz do rabo a cabeça.
    .tuned = A cada { $every } mordidas, o rabo vira a cabeça.
mode-drift = Deriva
    .about = A comida flutua na diagonal e quica.
mode-mirror = Espelho
    .about = Uma gêmea espelha você. Mantenha as duas vivas.
mode-locks = Cadeados
    .about = Pegue a chave para abrir a comida.
mode-crates = Caixotes
    .about = Empurre o caixote até a marca e ele vira comida.
mode-poison = Veneno
    .about = Cogumelos custam um ponto e três segmentos.
    .tuned = Cogumelos custam { $points ->
        [1] um ponto
       *[other] { $points } pontos
    } e { $segments ->
        [1] um segmento
       *[other] { $segments } segmentos
    }.
mode-mines = Minas
    .about = Chegue perto da mina e ela explode em três passos.
    .tuned = Chegue perto da mina e ela explode em { $fuse ->
        [1] um passo
       *[other] { $fuse } passos
    }.
mode-shed = Muda
    .about = A cada quatro mordidas, sua pele vira muro.
    .tuned = { $every ->
        [1] A cada mordida
       *[other] A cada { $every } mordidas
    }, sua pele vira muro.
mode-dark = Escuro
    .about = Você só vê o que está perto. Coma para ter mais luz.
mode-shells = Conchas
    .about = Entre na concha pelo lado aberto.
mode-bonus = Bônus
    .about = Pegue o rato. Quanto antes, mais ele vale.
mode-hunger = Fome
    .about = Coma antes que sua energia acabe.
mode-storm = Enchente
    .about = As bordas alagam. Coma para a água recuar.
mode-dash = Arrancada
    .about = Segure para arrancar. Dobra a velocidade e custa comprimento.
mode-crowd = Multidão
    .about = Uma cobra entre sessenta. Corte o caminho delas e seja a maior.
    .short = Uma entre sessenta
    .tuned = Rivais: { $rivals }. Corte o caminho delas e seja a maior.
mode-remains = Restos
    .about = Quem morre vira comida e volta. Faça mais pontos.
mode-trails = Rastros
    .alone = Sua cauda nunca se move.
    .about = Os rabos não se movem. Sobreviva até o fim.
    .tuned = As cobras crescem sozinhas a cada { $every } passos.

mode-mix = Mistura
    .about = As variações que quiser, em qualquer tabuleiro.
mode-daily-mix = Jogo do dia: Mistura
    .about = As variações de hoje:
mix =
    .of = Mistura de { $count }
    .roll = Sortear
    .clear = Limpar
    .share = Enviar
    .refused = Assim não dá para jogar: { $reason }.
    .switched-off = { $twist } saiu do jogo: { $reason }.

## Options

option-speed = Velocidade
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
option-board = Tabuleiro
    .small = Pequeno
    .medium = Médio
    .large = Grande
option-size = Tabuleiro
    .small = Pequeno
    .medium = Médio
    .large = Grande
option-game = Jogo
    .snake = Cobra
    .bird = Pássaro
option-twists = Variações
option-board-width = Largura
option-board-height = Altura
option-board-edge = Bordas
    .wall = Mortais
    .wrap = Abertas
    .block = Barram
option-board-unreachable = Áreas isoladas
    .wall = Parede
    .floor = Chão
option-snake-length = Comprimento
option-snake-heading = Direção
    .up = Cima
    .right = Direita
    .down = Baixo
    .left = Esquerda
option-snake-max_length = Tamanho máximo
    .absent = Sem limite
option-snake-health = Energia
    .absent = Pelo tabuleiro
option-snake-bite = Ao se morder
    .die = Morre
    .cross = Atravessa
option-snake-tail = Ponta do rabo
    .safe = Inofensiva
    .solid = Mortal
option-snake-reverse = Marcha à ré
    .ignore = Ignorar
    .swap = Inverter
    .fold = Dobrar
    .crash = Batida
option-snake-growth = Crescimento
    .at_once = Na hora
    .at_tail = No rabo
    .next_move = Ao avançar
option-snake-patrol = Rondar os cantos
option-food-count = Comidas por vez
option-food-every = Comida extra a cada
    .absent = Nunca
option-food-lifetime = A extra dura
    .absent = Sempre
    .note = Selecione para alternar
option-food-goal = Pontos para vencer
    .absent = Sem meta
option-speed-tick_ms = Tempo por passo
option-speed-speedup_percent = Aceleração por ponto
option-speed-min_tick_ms = Passo mínimo
option-speed-step_ms = Ajuste do passo
option-play-max_ticks = Limite de tempo
    .absent = Nenhum
option-play-wait_for_input = Esperar a largada
option-play-record = Recorde
    .score = Pontos
    .time = Tempo
    .none = Nenhum
option-play-buttons = Botões na tela
option-play-confirm_ends = Confirmar encerra
option-play-restart_ms = Recomeçar após
option-play-bots = Bots
option-play-turns = Por turnos
option-play-seed = Ordem da comida
option-start-coiled = Cobras
option-medals-bronze = Bronze
option-medals-silver = Prata
option-medals-gold = Ouro
option-theme-style = Estilo
    .round = Redondo
    .bars = Barras
    .tiles = Ladrilhos
    .dots = Pontos
    .glyphs = Símbolos
    .leds = LEDs
option-theme-floor = Chão
    .checker = Xadrez
    .grid = Grade
    .plain = Liso
option-theme-scenery = Cenário
    .none = Nenhum
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
    .beach = { theme-beach }
    .spring = { theme-spring }
option-theme-plain = Visual simples
option-theme-cell = Cor das casas
option-theme-line = Cor das linhas
option-theme-wall = Cor das paredes
option-theme-snake = Cor da cobra
option-theme-tail = Cor do rabo
option-theme-food = Cor da comida
option-theme-background = Fundo
option-theme-card = Cor dos painéis
option-theme-text = Cor do texto
option-theme-dim_text = Texto suave
option-theme-accent = Destaque
option-theme-focus = Cor da seleção

also-sets = Isso também muda { $changes }.
    .change = “{ $label }” para “{ $value }”
misfit-snake = A cobra não caberia no tabuleiro.
misfit-food = A comida não caberia no tabuleiro.
misfit-size = Este labirinto só tem um tamanho.
misfit-colour = Nenhuma outra cor ficaria visível.
misfit-rules = Isso não combina com as outras regras do modo.

## The daily

daily = Jogo do dia
    .today = Hoje { $score }
    .unplayed = Ainda não jogado
    .streak = { $date }. Sequência: { days }.
    .boast = Coil, { $date }. { $mode }. Pontos: { $score }. Sequência: { $streak }.
    .time-left = Novo tabuleiro em { $hours } h { $minutes } min.
    .ends = Novo tabuleiro às { $time }.
past-daily = Jogo de { $date }
    .counts = Conta para { $date }.
    .best = Melhor daquele dia
copy-best-today = Enviar o melhor de hoje
copy-best-of-day = Enviar o melhor do dia

## The daily puzzle

puzzle = Enigma
    .heading = Enigma do dia
    .of-day = Enigma de { $date }
    .easy = Fácil
    .medium = Médio
    .hard = Difícil
    .par = Par { $par }
    .against-par = { $turns }, par { $par }
    .no-hints = Sem dicas
    .streak = Sequência: { days }
    .hidden = Vença primeiro para ver a solução de um amigo.
    .calendar = Calendário
    .month = Mês
    .none = Não há neste dia
    .not-yet = Volte nesse dia.
share-result = Compartilhar resultado

## Friends

friends = Amigos
    .value = Compare partidas
    .empty = Envie a um amigo o link de uma partida. Abra o que ele devolver, e vocês estarão na mesma tabela.
    .unnamed = Amigo
    .namesake = { $name } ({ $number })
    .you = Você
    .place = { $place }. { $name }
    .own-place = { $place }º de { $count }
    .leads = { $name } lidera
    .you-lead = Você lidera entre os amigos.
    .passed = Você passou { $names }.
    .passed-many = Amigos ultrapassados: { $count }.
    .next = A seguir: { $name }, { $result }.
    .race = Amigos. Escolha um rival.
    .race-one = Desafiar { $name }
    .table = Tabela
    .tables = Tabelas
    .from = De { $name }
    .signs-as = Nome próprio: { $name }
    .runs = Partidas de amigos
    .filed = Novas partidas de amigos: { $count }
    .nothing-new = Suas tabelas já têm isso, ou algo melhor.
    .left-out = Links ignorados: { $count }. Motivo: { $reason }.
    .removed = Removido
    .lead-shared = Você divide o primeiro lugar.
share-table = Enviar a tabela
paste-chat = Colar link ou conversa
remove-friend = Remover
    .question = As partidas de { $name } saem de todas as suas tabelas.
forget-days = Apagar dias antigos
    .question = As partidas diárias dos amigos de antes de { $date } saem para abrir espaço. As suas ficam.
week = Semana
    .this = Esta semana
    .from = Desde
    .about = Somam-se as posições diárias. Lidera a menor soma.
    .empty = Ninguém jogou nesta semana.
    .played = Jogou { $count } de { $most }
    .dailies = Seus dias

## The party

party = Festa
    .value = 2 a 4 jogadores
    .how-to-join = Para entrar, aperte um botão do controle, uma seta, { $wasd } ou { $ijkl }. Qualquer vaga pode ir para um bot.
    .how-to-join-by-touch = A vaga Toque é sua: deslize para guiar. As outras podem ir para bots ou amigos com controle.
    .too-few = A festa precisa de dois jogadores. Dê uma vaga a um bot ou a um amigo.
start = Começar
    .players = { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
    .failed = Não foi possível começar: { $reason }.
seat = Vaga { $number }
    .empty = Livre
    .mouse = Mouse
    .touch = Toque
    .pad = Controle
    .bot = Bot { $name }
    .guest = Bot convidado { $number }
    .anyone = Mouse/teclas
guest-missed = O bot convidado { $number } perdeu uma jogada. O motivo está no terminal.
party-board = Tabuleiro
wins-needed = Vitórias necessárias
next-round = Próxima rodada
rematch = Revanche
change-players = Trocar jogadores
player = Jogador { $number }
    .short = J{ $number }
bot-greedy = Guloso
bot-careful = Prudente
bot-hunter = Caçador
bot-champion = Campeão
bot-perfect = Mestre
bot-name = { $number ->
    [1] Raio
    [2] Zigue
    [3] Fiapo
    [4] Pipo
    [5] Mola
    [6] Sissi
    [7] Laço
   *[8] Coco
}

## Online

together = Juntos
    .value = Aqui ou online
    .party = De dois a quatro neste aparelho
    .online = Cada um no seu aparelho
online = Online
    .no-relay = Uma sala na internet precisa de um servidor, e o Coil não oferece um. Sem ele, você pode hospedar na sua rede, entrar na sala de alguém ou jogar aqui em grupo.
    .no-relay-on-page = Esta página não tem servidor e não cria salas. Você pode abrir o link de alguém, jogar aqui em grupo ou hospedar no seu Wi-Fi com o Coil para computador.
make-room = Criar uma sala
    .note = E envie o link
host-here = Hospedar nesta rede
    .note = Para todos no mesmo Wi-Fi
join-room = Entrar em uma sala
    .note = Com um código ou link
    .how = Digite o código ou cole o link.
    .go = Entrar
    .paste = Colar
    .too-short = Um código tem 8 ou 12 letras.
no-relay-for-code = Esse código precisa de um servidor, e esta cópia não tem. Peça o link.
open-link = Abrir um link
    .note = Copie e escolha isto
last-room = Voltar à última sala
change-code = Mudar o código
relay = Servidor
    .note = Se tiver um, digite o endereço
    .how = Digite o endereço do servidor, como coil.example.org.
room = Sala
    .connecting = Conectando…
    .reconnecting = Reconectando…
    .with = Aqui: { $names }
    .you = Você
    .host = Anfitrião
    .wins = { $count ->
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
    .here = Neste aparelho
    .waiting = Esperando { $names }.
    .playing = Há uma rodada em andamento. Você joga a próxima.
    .too-few = É preciso ter dois. Convide alguém ou dê uma vaga a um bot.
    .ready = Pronto
    .not-ready = Esperem por mim
    .are-ready = Já dá para jogar com { $names }.
    .want-rematch = Revanche pedida por { $names }.
    .starts-when-ready = Começa quando todos estiverem prontos.
    .start-without = Começar sem esperar
    .players = Jogadores
host-away = Falta o anfitrião
    .about = Você está na sala certa. Ela abre assim que o anfitrião voltar.
    .wait = Esperar aqui
    .take-over = Ser o anfitrião
remove-member = Tirar da sala
    .question = Tirar o aparelho desta pessoa? Ele não poderá voltar a esta sala.
invite = Convidar
    .copy = Enviar o link
    .scan = Envie, ou peça para escanear o quadrado.
    .no-page = Aqui não há página para celulares. Os outros colam o link no Coil deles.
own-name = Nome
    .ask = Como você quer ser chamado?
    .yours = Seu nome
made-up-names = Lontra Texugo Tatu Capivara Lince Garça Panda Coala Furão Morsa Tucano Lêmure Marmota Quati Arara Sabiá Jabuti Mico Lhama Grilo
own-skin = Pele
companion = Segundo jogador
    .no-place = A sala não tem lugar para um segundo jogador.
leave-room = Sair da sala
to-room = Voltar à sala
try-again = Tentar de novo
came = { $name } entrou.
went = { $name } saiu.
watching =
    .late = Você está assistindo e joga na próxima rodada.
    .out = Você saiu e ficou fora desta rodada. Joga a próxima.
stalling = Esperando a conexão de { $name }…
stalled = { $name } saiu da rodada porque a conexão travou.
round-goes-on = A rodada continua
round-void = A rodada foi anulada, pois os jogos não coincidiram.
round-abandoned = Todos saíram da rodada.
round-cut-off = A conexão caiu na última rodada.
hint-menu = Menu
trouble = Sem conexão
    .no-room = A sala { $code } não existe. Confira o código ou peça que a abram de novo.
    .full = A sala está cheia. Tente quando alguém sair.
    .version = A sala usa outra versão do Coil. Todos devem atualizar ou recarregar a página.
    .unreachable = O servidor { $relay } não responde. Confira o endereço e a sua rede.
    .busy = O servidor não comporta mais salas. Tente mais tarde.
    .tries = Tentativas demais do seu endereço. Espere um minuto.
    .idle = A sala fechou porque ninguém jogava. Tente de novo para seguir de onde pararam.
    .replaced = Você entrou nesta sala por outra aba ou janela.
    .limit = O servidor cortou este aparelho por enviar demais.
    .insecure = Esta página segura não alcança o servidor. Os navegadores só permitem wss://. Abra o link do anfitrião.
    .no-network = Este computador não está em uma rede local. Conecte-o primeiro.
    .cannot-host = Não dá para hospedar em { $address }: { $reason }.
    .lost = A conexão caiu, aqui ou no servidor. A disputa está guardada, e o Coil continua tentando.
    .removed = O anfitrião tirou você desta sala.
    .newer = A sala usa uma versão mais nova do Coil. Atualize a sua ou recarregue a página.
    .older = A sala usa uma versão mais antiga do Coil. Os outros devem atualizar ou recarregar a página.
    .twists = A sala usa outra versão do Coil, com outras regras. Todos precisam do mesmo programa.
    .protocol = O servidor é para outra versão do Coil. Atualize o jogo ou peça que atualizem o servidor.
bad-relay = `{ $address }` não é endereço de servidor, que começa com ws:// ou wss://
bad-room = o link deve indicar uma sala, com até { $most } caracteres
rules-too-large = as regras são grandes demais para jogar online; o máximo é { $most } KiB compactados

## During a run

start-by-button = Aperte um botão para começar
start-by-swipe = Deslize para começar
start-by-turns = Um toque, um passo
start-by-drag = Arraste ou aperte uma direção
start-by-direction = Aperte uma direção para começar
start-bird = Aperte A e B
    .or-key = Aperte A e B, ou { $key }
    .or-panel = Aperte A e B, ou o painel
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = { $count } à frente
ghost-level = Empate
ghost-behind = { $count } atrás
paused = Pausa
resume = Retomar
end-run = Encerrar partida
attempt = Tentativa
full-board = Cheio
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = Mover
hint-select = Escolher
hint-play = Jogar
hint-back = Voltar
hint-cancel = Cancelar
hint-steer = Guiar
hint-turn = Virar
hint-fly = Voar
hint-pause = Pausar
hint-restart = De novo
hint-end = Encerrar
hint-skip = Pular
hint-paint = Pintar
hint-tools = Paleta
hint-try = Testar
hint-edit = Editar
hint-again = Rever
hint-speed = Ritmo
hint-seek = Pular
hint-path = Rota, passo
gesture-tap = Toque
gesture-click = Clique
gesture-swipe = Deslize
gesture-drag = Arraste

## The result

game-over = Fim de jogo
you-win = Você venceu
new-record = Novo recorde
own-best = Seu recorde é { $result }
    .beaten = Supera seu recorde de { $result }
a-draw = Empate
wins-round = { $player } venceu
wins-match = { $player } venceu a disputa
story-wall = Bateu na parede após { $time }
story-pillar = Bateu num pilar após { $time }
story-itself = Mordeu o próprio corpo após { $time }
story-died = Morreu após { $time }
crowd =
    .story = Bateu em { $name } após { $time }
    .result = Melhor posição: { $rank } de { $snakes }. Abates: { $kills }
    .your-kill = Você derrubou { $name }!
    .your-death = Você bateu em { $name }.
    .rank = Posição { $rank }
    .among = Entre as { $count } primeiras
    .needs-room = ela precisa de um tabuleiro de pelo menos 24 por 24, com 40 casas livres para cada um de `crowd.rivals`
story-by =
    .shell = Bateu numa concha após { $time }
    .crate = Bateu num caixote após { $time }
    .lock = Bateu num cadeado após { $time }
    .skin = Bateu na pele velha após { $time }
    .flood = Afogou-se após { $time }
    .mine = Explodiu após { $time }
    .poison = Envenenou-se após { $time }
    .hunger = Morreu de fome após { $time }
crash =
    .wall = { $name } bateu na parede.
    .itself = { $name } se mordeu.
    .body = { $name } bateu em { $other }.
    .head = { $name } bateu de frente com { $other }.
    .other = { $name } ficou fora.
crash-by =
    .left = { $name } caiu fora.
    .shell = { $name } bateu numa concha.
    .crate = { $name } bateu num caixote.
    .lock = { $name } bateu num cadeado.
    .skin = { $name } bateu numa pele velha.
    .flood = { $name } se afogou.
    .mine = { $name } explodiu.
    .poison = { $name } se envenenou.
    .hunger = { $name } morreu de fome.
    .hazard = { $name } ficou tempo demais na borda.
story-goal = Meta alcançada em { $time }
story-exit = Saída alcançada em { $time }
story-solved = Resolvido
story-unsolved = Não resolvido
story-filled = Tabuleiro completo em { $time }
story-time = O tempo acabou após { $time }
story-ended = Partida encerrada após { $time }
race-won = Você venceu, { $own } a { $ghost }
race-tied = Empate, { $own } a { $ghost }
race-lost = O fantasma venceu, { $own } a { $ghost }
sets-no-record = { $mark }: não vale recorde
counts-as-slowed = Conta entre as partidas com velocidade { $percent }%
medal-won = Nova medalha: { $medal }
medal-near = { $medal }: mais { $count }
    .by-time = { $medal }: por { seconds }
    .in-turns = { $medal }: { turns } a mais
    .unfinished = { $medal }: termine em { $time }
play-again = Jogar de novo
rewind = Voltar no tempo
    .value = Treine o final
    .party = Anule a rodada
watch-replay = Ver o replay

## The journey

turns = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
journey = Jornada
    .stars = { $count } de { $most } estrelas
    .world = Mundo
    .target = { $count } estrelas em { $mark }
    .puzzle = Um enigma. { $target }
    .timed = Contra o tempo. { $target }
    .locked = Vença ou pule a fase anterior.
    .map = Mapa
    .next-world = Próximo mundo
    .finished = Essa foi a última fase. Parabéns!
    .one-of = { $number } de { $count }
    .skipped = Pulada
next-level = Próxima fase
skip-level = Pular
solution = Solução
    .try = Tente agora
    .ended = É assim que se vence
watch-solution = Ver uma solução
first-to = Até { $goal } pontos
stuck = Sem saída.
    .undo = Desfaça uma jogada.
puzzle-hint =
    .undo = Dica: desfaça { $turns }
    .coming = Pensando…
    .unknown = Nenhuma dica foi encontrada.
    .impossible = Este enigma não tem solução.

## The levels' names

level-first-bite = Primeira mordida
level-hedgerows = Cercas vivas
level-take-your-time = Sem pressa
level-while-you-are-small = Antes de crescer
level-garden-gate = Portão do jardim
level-two-keys = Duas chaves
level-knot = Nó
level-apple-thief = Ladrão de maçãs
level-whirlpool = Redemoinho
level-same-way-out = Mesmo rumo
level-undertow = Correnteza
level-no-way-back = Sem volta
level-round-the-world = Volta ao mundo
level-eddies = Turbilhões
level-blocked-drain = Ralo entupido
level-high-tide = Maré alta
level-heave = Empurra
level-deliveries = Entregas
level-round-the-corner = Na esquina
level-lights-out = Apagão
level-wrong-pad = A outra marca
level-night-shift = Turno da noite
level-parcel-post = Encomenda
level-night-hunt = Caçada noturna
level-about-face = Meia-volta
level-pendulum = Pêndulo
level-thin-ice = Gelo fino
level-figure-skating = Patinação
level-icicles = Pingentes
level-ski-lift = Teleférico
level-one-stroke = Um só traço
level-ice-duel = Duelo no gelo
level-twin-flames = Chamas gêmeas
level-odd-couple = Dupla desigual
level-short-fuse = Pavio curto
level-bellows = Fole
level-furnace = Fornalha
level-full-house = Casa cheia
level-masterpiece = Obra-prima
level-dragons = Dragões

## Tiles

tile-floor = Chão
    .about = Apaga peças e rivais.
tile-wall = Parede
tile-food = Comida
tile-exit = Saída
    .about = Coma tudo e vá até a saída.
tile-key = Chave
tile-door = Porta
    .about = Pegue todas as chaves para abrir as portas.
tile-crate = Caixote
    .about = Empurre um caixote até cada marca.
tile-pad = Marca
tile-portal = Portal
    .about = Entre em um e siga a partir do par.
tile-one-way = Mão única
    .about = Nunca vá contra uma seta.
tile-snake = Cobra
    .about = Desenhe da cauda à cabeça.
tile-rival = Rival
    .about = Uma cobra guiada por um bot.

## The editor

create = Criar
    .value = Suas fases
my-levels = Minhas fases
    .empty = O que você cria, abre ou recebe fica salvo aqui.
    .unnamed = Fase { $number }
    .copy-of = { $level } cópia
    .kept = Está em Minhas fases.
    .deleted = Excluída.
    .full = Cabem { $most } fases. Salve uma como arquivo e exclua-a.
    .received = Recebida
    .mode-files = Arquivos de modo
    .forked = Outra janela mudou esta fase. A sua continua como { $level }.
    .medals-gone = As medalhas não servem para estas regras. Desfazer as traz de volta.
new-level = Nova fase
open-file = Abrir arquivo
arrived = Seus arquivos
    .about = O que foi salvo está em Minhas fases. Escolha um arquivo para abrir.
    .kept = Salvo
    .kept-already = Já existia
    .not-kept = Não salvo
edit = Editar
edit-copy = Editar uma cópia
keep-level = Guardar
rename-level = Renomear
copy-level = Duplicar
delete-level = Excluir
undo-delete = Desfazer a exclusão
save-file = Salvar arquivo
level-rules = Regras
share-level = Enviar
    .about = A fase inteira vai junto, sem servidor.
    .as-link = Enviar o link
    .as-code = Enviar o código
try-level = Testar
back-to-editor = Voltar ao editor
back-to-level = Voltar à fase
level-name = Nome
    .done = Pronto
    .erase = Apagar
    .letters = abcdefghijklmnopqrstuvwxyzáãçéêíóõú1234567890
tool-pen = Lápis
tool-line = Linha
tool-box = Retângulo
tool-fill = Preencher
tool-zoom = Lupa
    .about = Toque para ampliar ou reduzir, e arraste para mover.
tool-mirror = Espelho
    .about = Pinta também o outro lado.
    .left_right = Esquerda e direita
    .top_bottom = Em cima e embaixo
    .both = Ambos
problem =
    .lone-portal = Um portal está sem par.
    .sealed = Nenhuma cobra chega ao que está marcado.
    .no-key = Uma porta sem chave já começa aberta.
    .stuck-crate = Um caixote não pode ser empurrado.
    .no-crate = Há mais marcas que caixotes.
proof =
    .solved = Tem solução em { $turns }
    .can-be-won = Dá para vencer
    .impossible = Não dá para vencer
    .searching = Procurando uma solução
    .unknown = Caminhos demais. Teste você.
    .no-goal = Sem saída nem meta, vale a pontuação.
    .has-rivals = Com rivais, só jogando para saber.
    .nothing-to-draw = Aqui não há o que desenhar. Veja Regras.

## Other games' levels

import-bent = A cobra foi dobrada, pois reta não cabe.
import-starts = Só a primeira das { $count } largadas é usada.
import-wraps = A parede externa saiu e as bordas se ligam, como no teletransporte do nSnake.
import-sealed = Casas inalcançáveis, sem comida: { $count }.
import-warp = Os teletransportes { $warp } agora são um par de portais de uma casa.
    .now-two-way = Os teletransportes { $warp } agora são um par de portais de uma casa, de ida e volta.
    .dropped = Um teletransporte { $warp } virou chão, pois não tem par ou há demais.
import-character = { $character } não existe no GNOME Nibbles, e no nSnake o mapa vem após uma linha `start`
import-ragged = esta linha mede { $count }, mas a primeira mede { $width }
import-size = a fase mede { $width } por { $height }; cada lado deve ter de 4 a 256
import-no-start = a fase não tem largada para uma cobra
import-no-map = a fase não tem mapa entre as linhas `start` e `end`
import-no-room = não cabe uma cobra na largada, { $cell }

## Replays

replays = Replays
    .about = Reveja uma partida, corra contra o fantasma dela ou mande para um amigo.
last-run = Última partida
paste = Colar link ou código
opening-replay = Abrindo o replay
    .progress = { $percent }% pronto
challenge = Desafio
    .about = { $mode }, em { $time }. Consegue superar?
    .marks = Esta partida está marcada: { $marks }.
challenges = Desafios
    .about = As partidas e misturas que você recebeu.
race-ghost = Correr contra o fantasma
viewer-back = Voltar
viewer-play = Ver
viewer-again = Rever
viewer-take-over = Jogar daqui
viewer-show-path = Rota
viewer-hide-path = Ocultar
viewer-step = Passo { $number }
viewer-missed-move = perdeu a jogada
replay-ended = O replay terminou
autopilot-ended = O robô terminou

## Records

records = Recordes
    .totals = { $runs ->
        [0] { $runs } partidas
        [one] { $runs } partida
       *[other] { $runs } partidas
    }, { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    } e { $time } de jogo.
    .with-longest = { $totals } Maior cobra: { $length }.
    .empty = Suas dez melhores partidas de cada modo vão aparecer aqui.
    .gone = Esta tabela não existe mais
    .streak = Sequência: { days }
    .of-days = Sua melhor partida de cada dia.
    .entry = Tamanho { $length }, tempo { $time }
    .board = { $width }×{ $height }, { $step } por passo
    .layout = traçado { $number }
    .attempts = Tentativas: { $count }
    .splits = Melhor tempo por pontuação. { $splits }
    .small-board = Tabuleiro pequeno
    .large-board = Tabuleiro grande
    .latest = Suas últimas partidas
delete-table = Excluir esta tabela
    .question = As melhores partidas, os replays e a medalha ou as estrelas se perdem. Seus totais ficam.
matches = Disputas
    .about = Suas últimas { $most } disputas, aqui e on-line.
match = Esta disputa
    .last = Última disputa
    .unfinished = Ainda sem vencedor
    .unfinished-round = Rodada inacabada
    .gone = Esta disputa sumiu
    .rounds = Ver ou compartilhar uma rodada
    .round = Rodada { $number }
    .no-replay = Sem replay
    .share = Compartilhar a rodada
later-days = Dias seguintes
earlier-days = Dias anteriores
month = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
} de { $year }
weekday = { $day ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
}

## Skins and foods

looks = Visual
    .value = Peles e comidas
    .skins = Peles
    .foods = Comidas
    .locked = A ganhar
    .plain = Este tema mantém o visual simples.
    .earned = Novo em Visual: { $names }
goal =
    .points = Pontos em todas as partidas: { $done } de { $needed }
    .length = Cobra mais longa: { $done } de { $needed }
    .dailies = Jogos do dia jogados: { $done } de { $needed }
    .medals = Modos com { $medal }: { $done } de { $needed }
    .stars = Estrelas da jornada: { $done } de { $needed }
skin-native = Nativa
skin-tiger = Tigre
skin-river = Rio
skin-ladybird = Joaninha
skin-candy = Bala
skin-racer = Corrida
skin-patchwork = Retalhos
skin-neon = Neon
skin-peacock = Pavão
skin-royal = Realeza
skin-blossom = Flor
skin-coral = Coral
skin-firefly = Vaga-lume
skin-glacier = Geleira
skin-phoenix = Fênix
food-apple = Maçã
food-cherries = Cerejas
food-orange = Laranja
food-strawberry = Morango
food-grapes = Uvas
food-cheese = Queijo
food-melon = Melancia
food-doughnut = Rosquinha

## Settings

settings = Configurações
language = Idioma
sound = Efeitos
    .off = Som desligado
    .on = Som ligado
music = Música
mute = Mudo
fullscreen = Tela cheia
theme = Tema
    .of-mode = O do modo
reduced-motion = Menos movimento
game-speed = Velocidade
    .note = Com recordes à parte
two-buttons = Dois botões
    .note = Virar para cada lado
screen-arrows = Setas na tela
show-splits = Parciais
    .note = Contra seu recorde
    .new = Novo: seu melhor tempo até 10 pontos está ao lado do tabuleiro. Supere-o!
show-presses = Comandos
rumble = Vibração
export = Exportar
    .value = Tudo em um arquivo
    .left-out = Fora do backup: { $reason }.
import = Importar
    .value = De um backup
    .from-browser = Jogou no navegador? Exporte lá e importe aqui.
    .from-link = Um backup em um link
    .runs = Partidas
    .levels = Fases
    .themes = Temas
    .damaged = Uma parte não pode ser lida.
    .add = Adicionar
    .add-with-settings = Com as configurações
    .keeps-settings = Suas configurações ficam
    .replaces-settings = Elas substituem as suas
    .done = Importado
    .done-in-part = Importado em parte
    .left-out = Ficou de fora porque { $reason }. { $what }.
    .unsaved = Ainda não dá para salvar, então guarde o arquivo.
undo-import = Desfazer a importação
    .until = Até você jogar ou sair
    .done = A importação foi desfeita.
    .too-late = Os recordes mudaram, então a importação fica.
leave-frame = Aqui este navegador esquece seus recordes.

theme-meadow = Campina
theme-contrast = Contraste
theme-lagoon = Lagoa
theme-orchard = Pomar
theme-dusk = Entardecer
theme-frost = Geada
theme-orchid = Orquídea
theme-ember = Brasa
theme-beach = Praia
theme-spring = Primavera
theme-terminal = Terminal
theme-track = Pista
theme-graph = Caderno
theme-sand = Areia
theme-panel = Painel

## Keys and buttons

controls = Comandos
    .about = Escolha uma ação e aperte a nova tecla ou botão. “Voltar” cancela.
    .binding = { $keys }  ·  controle { $button }
    .listening = Aperte uma tecla ou botão
    .pad-button = O botão { $button }
    .traded = { $control } já servia para “{ $other }”, então “{ $other }” e “{ $action }” trocaram de lugar.
reset-controls = Redefinir tudo
    .done = Os comandos voltaram ao padrão.
    .question = Todas as teclas e botões que você escolheu voltam ao padrão.
action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-confirm = Confirmar
action-back = Voltar
action-pause = Pausar
action-restart = Recomeçar
action-mute = Mudo
action-undo = Desfazer
action-hint = Dica

arrow-keys = Setas
d-pad = D-pad
key =
    .Up = Cima
    .Down = Baixo
    .Left = Esq.
    .Right = Dir.
    .Enter = Enter
    .Escape = Esc
    .Space = Espaço
    .Tab = Tab
    .Backspace = Backspace
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .PageUp = Page Up
    .PageDown = Page Down
    .CapsLock = Caps Lock
    .ShiftLeft = Shift esq.
    .ShiftRight = Shift dir.
    .ControlLeft = Ctrl esq.
    .ControlRight = Ctrl dir.
    .AltLeft = Alt
    .AltRight = Alt Gr
    .Numpad = Num { $key }

## For screen readers and the window's title

status =
    .title = Menu principal
    .ready = Pronto
    .countdown = Prepare-se
    .playing = Jogando. Pontos: { $score }
    .ended = { $ending }. Pontos: { $score }
    .watching = Assistindo. Pontos: { $score }
    .watched = Assistindo. Pontos: { $score }. A partida terminou
    .window = Coil: { $state }

## Notices

pad-lost = O controle foi desconectado.
    .shared = Um controle foi desconectado.
    .of-player = O controle do jogador { $number } foi desconectado.
copied = Copiado. Mande para um amigo!
no-clipboard = Não há área de transferência aqui, então o texto saiu no terminal.
clipboard-empty = Não há texto na área de transferência. Copie antes um link ou código.
nothing-pasted = Nada foi colado. Copie antes um link ou código.
downloaded = Procure { $detail } nos seus downloads.
unreadable-drop = o navegador não consegue ler { $file }
needs-gesture = Aqui o navegador exige uma tecla, um clique ou um toque.
cannot-open = Não foi possível abrir: { $reason }
cannot-copy = Não foi possível copiar: { $reason }.
cannot-continue = Não foi possível continuar: { $reason }.
cannot-export = Não foi possível exportar: { $reason }.
cannot-save = Não foi possível salvar: { $reason }. Você pode continuar jogando.
saving-works = O salvamento voltou a funcionar.
finished-elsewhere = Essa partida foi continuada ou encerrada em outra janela.
not-kept = Não foi salvo: { $reason }.
exported = Exportado para { $file }
how-to-import = Solte um backup nesta janela ou coloque-o em { $folder }
dialog =
    .is-open = Já há uma janela de arquivos aberta.
    .cancelled = Nenhum arquivo foi escolhido.
    .missing = Este sistema não tem janela de arquivos. Solte um arquivo nesta janela.
stored-newer = { $file } é de um Coil mais novo. Ele não será alterado, então as mudanças só valem até você sair.
stored-unreadable = Não foi possível ler { $file }. Ele foi guardado como { $aside }.
stored-repaired = Não foi possível ler parte de { $file }. O resto está em uso, e o original foi guardado como { $aside }.
own-file-unread = { $reason }. O arquivo fica como está.
rules-reloaded = Partida reiniciada com as regras salvas.
rules-stay = { $reason }. As últimas regras válidas continuam.
theme-stays = { $reason }. O último tema válido continua.
bad-seed = A semente deve ser um número inteiro de 0 a { $most }.
no-language = Não foi possível baixar { $language }. Escolha de novo quando estiver online.
trying-translation = Esta tradução vale até você sair.

## Reasons

disk-full = o disco está cheio
folder-read-only = a pasta de dados é somente leitura
folder-locked = outra janela do Coil travou
no-home-folder = não há pasta pessoal; use --data-dir
folder-unusable = a pasta de dados não pode ser usada ({ $reason })
browser-storage-full = o armazenamento do navegador está cheio
browser-storage-blocked = o armazenamento do navegador está bloqueado
no-room =
    .storage = não há mais espaço para salvar
    .levels = Minhas fases comporta { $most } fases
    .challenges = há espaço para { $most } desafios
    .matches = há espaço para { $most } disputas
    .friends = há espaço para { $most } amigos
    .friends-runs = os amigos têm espaço para { $most } partidas ou 600 kB; em Amigos, apague dias antigos ou remova alguém
folder-at-limit = { $folder }/ comporta { $most } arquivos
too-many-files = abra no máximo { $most } arquivos de uma vez
cannot-read = não dá para ler { $file }: { $reason }
io-not-found = o arquivo não existe
io-denied = permissão negada
io-is-folder = isso é uma pasta
io-not-folder = há um arquivo no lugar de uma pasta
io-other = erro do sistema { $code }
no-such-mode = o modo `{ $name }` não existe; você quis dizer `{ $nearest }`?
no-such-theme = o tema `{ $name }` não existe; você quis dizer `{ $nearest }`?
no-such-language = o idioma `{ $name }` não existe; escolha entre { $tags }
unknown-kind-of-play = este Coil não conhece esse tipo de partida
for-one-player = “{ $mode }” é para um jogador só
too-many-snakes = cabem no máximo { $most } cobras em um tabuleiro
no-room-for-snakes = não cabem { $count } cobras no tabuleiro de “{ $mode }”
backup-too-large = o backup passa do limite de 64 MiB
backup-newer = o backup é de um Coil mais novo; atualize o Coil
backup-unreadable = isto não é um backup completo do Coil; crie um com “Exportar”, em Configurações
replay-no-code = isto não é um replay do Coil: os códigos começam com "{ $prefix }"
replay-damaged = o replay está cortado ou alterado; copie-o inteiro de novo
replay-newer = o replay tem o formato { $version }, de um Coil mais novo; atualize o Coil para vê-lo
replay-too-large = o replay passa do limite de 1 MiB
chat-too-large = o texto passa do limite de 1 MiB ou { $most } links; cole uma parte
replay-too-long = o replay passa do limite de { $most } passos
replay-rules = regras do replay
level-in-link = regras da fase
    .damaged = a fase está cortada ou alterada; copie-a inteira de novo
    .newer = a fase tem o formato { $version }, de um Coil mais novo; atualize o Coil para abri-la
    .too-large = a fase passa do limite de 1 MiB

## What is wrong with a file

file-error = { $file }: { $reason }
    .on-line = { $file }, linha { $line }: { $reason }
    .in-column = { $file }, linha { $line }, coluna { $column }: { $reason }
file-too-large = o arquivo passa do limite de 1 MiB
file-not-text = isto não é texto UTF-8; salve como UTF-8
file-binary = isto não é um arquivo de texto, então o Coil não pode abri-lo
file-empty = o arquivo está vazio ou não define nenhuma chave; um modo precisa de pelo menos uma, como `name`
file-misnamed = salve como texto simples, com um nome terminado em .toml
file-past-limit = só os primeiros { $most } dos { $count } arquivos de { $folder }/ são lidos
file-newer = `format` é { $version }, mas este Coil só lê até { $newest }; atualize o Coil
ftl-misnamed = dê a ele o nome do idioma, como it.ftl ou pt-PT.ftl
ftl-invalid = isto não é Fluent válido
ftl-too-deep = há chaves aninhadas demais

toml-invalid = isto não é TOML válido: { $reason }
toml-check-line = confira as aspas, os colchetes e o sinal de igual da linha
toml-twice = esta chave ou tabela aparece duas vezes
toml-unclosed = o texto que começa aqui precisa de { $quotes } no final
toml-many-lines = um texto de várias linhas precisa de três aspas em cada ponta: { $key } = """ antes da primeira e """ depois da última
toml-write = escreva { $key } = { $value }
toml-quote-name = escreva o nome entre aspas: "{ $name }"
toml-no-break-space = a linha tem um espaço não separável; troque por um comum
toml-curly-quotes = a linha tem aspas curvas; use aspas retas
toml-fenced = remova as linhas com ``` em volta

key-unknown = chave desconhecida `{ $key }`; você quis dizer `{ $nearest }`?
key-must-be = `{ $key }` deve ser { $wanted }
key-must-be-not = `{ $key }` deve ser { $wanted }, e não { $found }
key-must-be-table = `{ $key }` deve ser uma tabela, como [{ $key }]
wanted-value = um valor TOML
wanted-word = um dos valores { $words }
wanted-number = um número inteiro de { $least } a { $most }
wanted-flag = true ou false
wanted-text = um texto entre aspas
wanted-colour = uma cor como "#a6e85c"
wanted-cell = uma casa como [4, 7]
wanted-list = uma lista em que cada item seja { $wanted }

rule-needs = `{ $key }` só pode ser { $value } com `{ $needed }`
rule-too-much-food = `food.count` deve ser no máximo { $cells }, o número de casas
rule-medal-points = `{ $key }` deve pedir mais pontos que `{ $other }`
rule-medal-seconds = `{ $key }` deve dar menos segundos que `{ $other }`
rule-medal-turns = `{ $key }` deve dar menos jogadas que `{ $other }`
rule-solution = `play.solution` deve ter U, D, L, R ou '.' para cada passo
rule-map-disagrees = `{ $key }` é { $given }, mas pelo mapa é { $drawn }; remova a chave
rule-unknown-option = `play.options` cita a chave desconhecida `{ $key }`; você quis dizer `{ $nearest }`?
rule-twists-in-file = `twists` só pode ser definido no arquivo
rule-twists-need-snakes = `twists` exige `game = "snake"`
rule-twist-is-off = a variação `{ $name }` não está ativa; acrescente "{ $name }" a `twists` ou apague os ajustes dela
rule-twists-clash = `twists` não pode ter `{ $first }` e `{ $second }` juntos: { $reason }
rule-twist-lacks-room = o tabuleiro não tem espaço para a variação `{ $name }`
rule-twist-objects = a variação `{ $name }` não pode ser jogada aqui: { $reason }
rule-twist-needs = a variação `{ $name }` precisa de `{ $needed }`; acrescente-a a `twists`
rule-coiled-board = `start.coiled` precisa de um tabuleiro quadrado de lado ímpar, de pelo menos { $least }
rule-coiled-twist = `start.coiled` não combina com uma variação que posiciona as cobras
rule-coiled-misplaced = `start.coiled` pode pôr uma cobra em { $place }
rule-too-many-bots = `play.bots` deve ser menor que o número de cobras
clash-shed-trails = um rabo que não se move não deixa pele
clash-battlesnake-hunger = Battlesnake já tem sua própria fome
clash-needs-clock = ela precisa de um relógio, e `play.turns` não tem
clash-dash-battlesnake = o Battlesnake move cada cobra uma vez por turno
clash-crowd-battlesnake = o Battlesnake só tem as cobras dos jogadores
clash-crowd-dark = no escuro, os rivais veriam mais longe que você
clash-crowd-mirror = a gêmea ficaria fora de vista
clash-crowd-remains = a multidão já deixa restos, e dá uma só vida
clash-crowd-trails = tantos rastros encheriam logo o tabuleiro
clash-crowd-walls = as refeições dos rivais encheriam o tabuleiro de paredes
clash-crowd-mines = as refeições dos rivais encheriam o tabuleiro de minas
rule-unknown-twist = `twists` cita `{ $name }`, uma variação que este programa não tem; você quis dizer `{ $nearest }`? Se não, atualize o Coil
rule-foreign-twist = `twists` cita `{ $name }`, uma variação que este programa não tem; abra no programa que a inclui
rule-snake-count = `start.snakes` deve listar de 1 a { $most } cobras, e não { $count }
rule-snake-short = em `start.snakes`, cada cobra deve ocupar pelo menos 2 casas
rule-snake-broken = `start.snakes` põe { $first } junto de { $second }, mas as casas de um corpo devem ser vizinhas
rule-snakes-misplaced = `start.snakes` põe uma cobra em { $place }; escolha casas livres
rule-snake-misplaced = `{ $key }` põe a cobra em { $place }; escolha `snake.head`, `snake.heading` e `snake.length` de modo que ela caiba
rule-food-misplaced = `start.food` põe comida em { $place }; escolha uma casa livre
place-off-board = { $cell }, fora do tabuleiro, que vai de [0, 0] a { $last }
place-on-wall = { $cell }, sobre uma parede
place-on-snake = { $cell }, sobre uma cobra
place-on-food = { $cell }, sobre outra comida
place-on-tile = { $cell }, sobre uma casa ocupada
map-advice = use '.' para o chão e '#' para as paredes, ou uma das peças * k K b o E ^ v < > e 1 a 9
map-spaces = `board.map` usa espaços como chão; { map-advice }
map-space = `board.map` tem um espaço na fileira { $row }; { map-advice }
map-character = `board.map` tem { $character } na fileira { $row }; { map-advice }
map-portal = `board.map` tem { $count } do portal { $digit }; cada dígito aparece duas vezes ou nenhuma
map-ragged = `board.map` tem { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
} na fileira { $row }, mas { $width } na fileira 1; todas devem ter o mesmo tamanho
map-size = `board.map` mede { $width } por { $height }; cada lado deve ter de 4 a 256

## The page around the game

page-description = Jogo da cobrinha com jogo do dia, replays, corridas contra fantasmas e festa para quatro.
page-canvas = Coil. Use as setas e Enter.
page-loading = Carregando
page-reload = Recarregar
page-done = Pronto
page-copy = Copiar
page-needs-script = O Coil precisa de JavaScript.
page-needs-webgl = O Coil precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração de hardware ou tente outro navegador.
page-graphics-lost = O navegador encerrou os gráficos, e o jogo foi pausado. Recarregue para continuar sua partida.
page-crashed = O Coil parou por causa de um erro. Recarregue para continuar.
page-download-failed = Não foi possível baixar o Coil. Verifique a conexão e recarregue.
page-cannot-start = O Coil não pôde iniciar: { $detail }
page-copy-this = Copie isto e mande para um amigo.
page-paste-here = Cole um link ou código.
page-frame-forgets = Dentro de outro site, este navegador esquece seus recordes e fases ao fechar. A página do Coil os guarda e leva o que você tem aqui.
page-own-address = Abrir a página do Coil
page-stay = Jogar aqui
