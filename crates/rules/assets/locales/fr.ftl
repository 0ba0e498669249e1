### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = Français
number-group-separator = { "\u202F" }
number-decimal-separator = ,
number-grouped-from = 1000
date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
percent = { $number } %
seconds = { $number } s
milliseconds = { $number } ms
exact-seconds = { $whole },{ $fraction } s
stopwatch = { $clock },{ $tenths }
list-comma = { $first }, { $second }
list-and = { $first } et { $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
list-lines = { $first }{ "\u000A" }{ $second }
labelled = { $label } : { $value }

## Used in many places

on = Oui
off = Non
in-use = Actif
as-system = Selon le système
play = Jouer
watch = Regarder
cancel = Annuler
open = Ouvrir
done = Terminé
not-now = Pas maintenant
restart = Recommencer
main-menu = Menu principal
quit = Quitter
best = Record { $result }
to-beat = But { $result }
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
score-when-slowed = { $score } à vitesse { $percent } %
race-best = Défier votre record
copy-link = Partager un lien
copy-code = Partager un code
mark-practice = Entraînement
mark-piloted = Robot
mark-tweaked = Retouchée
mark-slowed = vitesse { $percent } %
mark-hints = Indices : { $count }

## The title

continue = Continuer
    .run = { $mode }, score { $score }
    .party = Entre amis, { $tally }
    .journey = Voyage, { $level }
unfinished = Parties en cours
    .one = Partie en cours
    .none = Aucune partie en cours.
    .end-oldest = Terminer la plus ancienne ?
    .many = Parties en cours : { $count }.
    .ending = Si vous la terminez, elle compte telle quelle.
    .short = En cours
    .continue = La reprendre

## Modes

modes = Modes
    .broken = Invalide
    .gone = Ce mode n’existe plus
    .autopilot = Voir jouer un robot
    .twist = Le classique, avec une variante signée { $author }.
    .value = Dédales et plus
    .basics = Les bases
    .mazes = Dédales
    .tributes = Hommages
    .own = Les vôtres
    .no-medals = Pas de médaille avec ces options
    .recent = Joués récemment
    .try-next = À essayer ensuite
reset-options = Options par défaut
delete-mode = Supprimer ce mode
    .confirm = Validez encore
    .done = Mode supprimé. Ses records sont conservés.
    .failed = Suppression impossible : { $reason }.

mode-classic = Classique
    .about = Mangez, grandissez, et gare aux murs comme à votre queue.
    .short = Vous et la pomme
mode-wrap = Sans bords
    .about = Pas de murs : sortez d’un côté, revenez de l’autre.
mode-garden = Jardin
    .about = Dédale 1 sur 5. Quatre parterres à contourner.
mode-crossroads = Carrefour
    .about = Dédale 2 sur 5. Quatre avenues, et des portes qui mènent en face.
mode-rooms = Salles
    .about = Dédale 3 sur 5. Quatre salles et un couloir. Retenez vos portes.
mode-spiral = Spirale
    .about = Dédale 4 sur 5. L’entrée est aussi la sortie.
mode-gauntlet = Épreuve
    .about = Dédale 5 sur 5. Des couloirs étroits, et plus vite à chaque bouchée.
mode-console = Console
    .about = Le classique en mode texte. Attention, il démarre tout seul.
mode-sprint = Sprint
    .about = 25 bouchées contre la montre. Même le bout de la queue est mortel.
mode-lattice = Treillis
    .about = Les fruits vont et viennent. On grandit quand la bouchée atteint la queue.
mode-roam = Balade
    .about = Un jouet sans fruits ni mort. Laissé seul, il longe le bord.
mode-bird = Crashy Bird
    .about = Vingt-cinq diodes, deux boutons. A pour monter, B pour descendre.
mode-battlesnake = Battlesnake
    .about = Le duel des bots. Mangez à temps et survivez à l’adversaire.
mode-battlesnake-royale = Royale
    .about = Battlesnake sur un plateau qui rétrécit. Les bords épuisent vos forces.
mode-battlesnake-constrictor = Constricteur
    .about = Battlesnake sans nourriture. Chaque serpent grandit à chaque pas.
mode-battlesnake-wrapped = Sans bords
    .about = Battlesnake sans murs. Sortez par un bord, revenez par l’autre.
unnamed-mode = Sans nom
mode-custom = Sur mesure
    .about = À vous de fixer les règles.
mode-feast = Jeu du jour : Festin
    .about = Sept fruits à la fois.
mode-pocket = Jeu du jour : Mini
    .about = Un plateau assez petit pour le remplir.
mode-portals = Jeu du jour : Portails
    .about = Un plateau étroit aux bords ouverts.
mode-rush = Jeu du jour : Turbo
    .about = Chaque bouchée vous accélère.
mode-fleeting = Jeu du jour : Éphémère
    .about = Les fruits affluent, mais ne s’attardent pas.
mode-two-headed = Jeu du jour : Deux têtes
    .about = Faites marche arrière pour mener avec la queue.
mode-pillars = Jeu du jour : Piliers
    .about = Une salle pleine de colonnes.
mode-minute = Jeu du jour : Une minute
    .about = Mangez le plus possible avant la fin du chrono.
mode-digestion = Jeu du jour : Digestion
    .about = On ne grandit que lorsque la bouchée atteint la queue.

mode-walls = Murs
    .about = Un mur surgit tous les deux points.
    .tuned = { $every ->
        [1] Un mur surgit à chaque point.
       *[other] Un mur surgit tous les { $every } points.
    }
mode-warp = Passages
    .about = Mangez l’un des deux, ressortez par l’autre.
mode-holes = Trous
    .about = Croisez votre corps là où il est fin.
mode-flip = Volte-face
    .about = Chaque bouchée fait de votre queue la tête.
    .tuned = Toutes les { $every } bouchées, la queue devient la tête.
mode-drift = Dérive
    .about = La nourriture flotte en diagonale et rebondit.
mode-mirror = Miroir
    .about = Un jumeau vous reflète. Gardez les deux en vie.
mode-locks = Cadenas
    .about = Prenez la clé pour ouvrir la nourriture.
mode-crates = Caisses
    .about = Poussez la caisse sur la marque pour manger.
mode-poison = Poison
    .about = Un champignon coûte un point et trois anneaux.
    .tuned = Un champignon coûte { $points ->
        [1] un point
       *[other] { $points } points
    } et { $segments ->
        [one] { $segments } anneau
       *[other] { $segments } anneaux
    }.
mode-mines = Mines
    .about = Approchez une mine, elle saute trois pas plus tard.
    .tuned = Approchez une mine, elle saute { $fuse ->
        [1] un pas
       *[other] { $fuse } pas
    } plus tard.
mode-shed = Mue
    .about = Toutes les quatre bouchées, votre peau devient mur.
    .tuned = { $every ->
        [1] À chaque bouchée
       *[other] Toutes les { $every } bouchées
    }, votre peau devient mur.
mode-dark = Nuit
    .about = Vous ne voyez que de près. Mangez pour mieux voir.
mode-shells = Coquilles
    .about = Entrez dans la coquille par son côté ouvert.
mode-bonus = Bonus
    .about = Attrapez la souris. Plus c’est tôt, plus elle vaut.
mode-hunger = Faim
    .about = Mangez avant d’être à bout de forces.
mode-storm = Tempête
    .about = Les bords sont inondés. Mangez pour chasser l’eau.
mode-dash = Ruée
    .about = Maintenez pour foncer : deux fois plus vite, mais vous raccourcissez.
mode-crowd = Foule
    .about = Un serpent parmi soixante. Coupez-leur la route et devenez le plus long.
    .short = Un sur soixante
    .tuned = Rivaux : { $rivals }. Coupez-leur la route et devenez le plus long.
mode-remains = Restes
    .about = Les morts se mangent, puis reviennent. Marquez le plus.
mode-trails = Traînées
    .alone = Votre queue ne bouge jamais.
    .about = Les queues ne bougent pas. Survivez le dernier.
    .tuned = Les serpents grandissent seuls tous les { $every } pas.

mode-mix = Mélange
    .about = Les variantes de votre choix, sur tout plateau.
mode-daily-mix = Jeu du jour : Mélange
    .about = Les variantes du jour :
mix =
    .of = Mélange de { $count }
    .roll = Au hasard
    .clear = Effacer
    .share = Partager
    .refused = Ce n’est pas jouable : { $reason }.
    .switched-off = { $twist } n’est plus en jeu : { $reason }.

## Options

option-speed = Vitesse
    .slow = Lente
    .normal = Normale
    .fast = Rapide
option-board = Plateau
    .small = Petit
    .medium = Moyen
    .large = Grand
option-size = Plateau
    .small = Petit
    .medium = Moyen
    .large = Grand
option-game = Jeu
    .snake = Serpent
    .bird = Oiseau
option-twists = Variantes
option-board-width = Largeur
option-board-height = Hauteur
option-board-edge = Bords
    .wall = Mortels
    .wrap = Ouverts
    .block = Bloquants
option-board-unreachable = Zones isolées
    .wall = Mur
    .floor = Sol
option-snake-length = Longueur
option-snake-heading = Direction
    .up = Haut
    .right = Droite
    .down = Bas
    .left = Gauche
option-snake-max_length = Longueur max.
    .absent = Illimitée
option-snake-health = Forces
    .absent = Selon plateau
option-snake-bite = Se mordre
    .die = Mortel
    .cross = Sans danger
option-snake-tail = Bout de la queue
    .safe = Sans danger
    .solid = Mortel
option-snake-reverse = Demi-tour
    .ignore = Ignoré
    .swap = Tête-à-queue
    .fold = Repli
    .crash = Choc
option-snake-growth = Croissance
    .at_once = Immédiate
    .at_tail = À la queue
    .next_move = Au pas suivant
option-snake-patrol = Ronde des coins
option-food-count = Fruits à la fois
option-food-every = Intervalle des bonus
    .absent = Jamais
option-food-lifetime = Durée des bonus
    .absent = Illimitée
    .note = Validez pour basculer
option-food-goal = Score à atteindre
    .absent = Aucun
option-speed-tick_ms = Durée d’un pas
option-speed-speedup_percent = Accélération par point
option-speed-min_tick_ms = Pas le plus court
option-speed-step_ms = Réglage du pas
option-play-max_ticks = Temps limite
    .absent = Aucun
option-play-wait_for_input = Départ manuel
option-play-record = Record
    .score = Score
    .time = Temps
    .none = Aucun
option-play-buttons = Boutons à l’écran
option-play-confirm_ends = Valider termine
option-play-restart_ms = Relance après
option-play-bots = Bots
option-play-turns = Tour par tour
option-play-seed = Ordre des fruits
option-start-coiled = Serpents
option-medals-bronze = Bronze
option-medals-silver = Argent
option-medals-gold = Or
option-theme-style = Style
    .round = Rond
    .bars = Barres
    .tiles = Carreaux
    .dots = Points
    .glyphs = Symboles
    .leds = Diodes
option-theme-floor = Sol
    .checker = Damier
    .grid = Grille
    .plain = Uni
option-theme-scenery = Décor
    .none = Aucun
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
    .beach = { theme-beach }
    .spring = { theme-spring }
option-theme-plain = Aspect sobre
option-theme-cell = Couleur des cases
option-theme-line = Couleur des lignes
option-theme-wall = Couleur des murs
option-theme-snake = Couleur du serpent
option-theme-tail = Couleur de la queue
option-theme-food = Couleur des fruits
option-theme-background = Fond
option-theme-card = Couleur des cartes
option-theme-text = Couleur du texte
option-theme-dim_text = Texte atténué
option-theme-accent = Accent
option-theme-focus = Couleur de sélection

also-sets = Cela règle aussi { $changes }.
    .change = « { $label } » sur « { $value } »
misfit-snake = Le serpent ne tiendrait pas sur le plateau.
misfit-food = Les fruits ne tiendraient pas sur le plateau.
misfit-size = Ce dédale n’existe qu’en une seule taille.
misfit-colour = Aucune autre couleur ne ressortirait.
misfit-rules = Ce réglage est incompatible avec les autres règles du mode.

## The daily

daily = Jeu du jour
    .today = Aujourd’hui { $score }
    .unplayed = Pas encore joué
    .streak = { $date }. Série : { days }.
    .boast = Coil, { $date }. { $mode }. Score { $score }, série de { $streak }.
    .time-left = Nouveau plateau dans { $hours } h { $minutes } min.
    .ends = Nouveau plateau à { $time }.
past-daily = Jeu du { $date }
    .counts = Cela compte pour le { $date }.
    .best = Record de ce jour
copy-best-today = Partager le top du jour
copy-best-of-day = Partager le top du jour

## The daily puzzle

puzzle = Énigme
    .heading = Énigme du jour
    .of-day = Énigme du { $date }
    .easy = Facile
    .medium = Moyenne
    .hard = Difficile
    .par = Par { $par }
    .against-par = { $turns }, par { $par }
    .no-hints = Sans indice
    .streak = Série : { days }
    .hidden = Gagnez d’abord pour voir la solution d’un ami.
    .calendar = Calendrier
    .month = Mois
    .none = Aucune ce jour-là
    .not-yet = Revenez ce jour-là.
share-result = Partager le résultat

## Friends

friends = Amis
    .value = Comparez vos parties
    .empty = Envoyez à un ami le lien d’une partie. Ouvrez celui qu’il vous renvoie, et vous voilà dans le même classement.
    .unnamed = Ami
    .namesake = { $name } ({ $number })
    .you = Vous
    .place = { $place }. { $name }
    .own-place = Place { $place } sur { $count }
    .leads = { $name } mène
    .you-lead = Vous devancez vos amis.
    .passed = Vous avez dépassé { $names }.
    .passed-many = Amis dépassés : { $count }.
    .next = Devant vous : { $name }, { $result }.
    .race = Amis. Choisissez qui défier.
    .race-one = Défier { $name }
    .table = Classement
    .tables = Classements
    .from = De { $name }
    .signs-as = Son propre nom : { $name }
    .runs = Parties d’amis
    .filed = Nouvelles parties d’amis : { $count }
    .nothing-new = Vos classements ont déjà cela, ou mieux.
    .left-out = Liens ignorés : { $count }. Raison : { $reason }.
    .removed = Retiré
    .lead-shared = Vous partagez la première place.
share-table = Partager le tableau
paste-chat = Coller un lien ou une discussion
remove-friend = Retirer
    .question = Les parties de { $name } quittent tous vos classements.
forget-days = Oublier les anciens jours
    .question = Les jeux du jour de vos amis d’avant le { $date } font de la place. Les vôtres restent.
week = Semaine
    .this = Cette semaine
    .from = Du
    .about = Les places du jour s’ajoutent. Le plus petit total mène.
    .empty = Personne n’a joué cette semaine-là.
    .played = Joués : { $count } sur { $most }
    .dailies = Ses jours

## The party

party = Entre amis
    .value = 2 à 4 joueurs
    .how-to-join = Pour rejoindre, appuyez sur un bouton de manette, une flèche, { $wasd } ou { $ijkl }. Un bot peut prendre toute place.
    .how-to-join-by-touch = La place Tactile est la vôtre : glissez pour diriger. Les autres vont à des bots ou à des amis avec manette.
    .too-few = Il faut deux joueurs. Donnez une place à un bot ou à un ami.
start = Commencer
    .players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
    .failed = Impossible de commencer : { $reason }.
seat = Place { $number }
    .empty = Libre
    .mouse = Souris
    .touch = Tactile
    .pad = Manette
    .bot = Bot { $name }
    .guest = Bot invité { $number }
    .anyone = Souris/touches
guest-missed = Le bot invité { $number } a manqué un coup. Le terminal en donne la cause.
party-board = Plateau
wins-needed = Manches gagnantes
next-round = Manche suivante
rematch = Revanche
change-players = Changer de joueurs
player = Joueur { $number }
    .short = J{ $number }
bot-greedy = Glouton
bot-careful = Prudent
bot-hunter = Chasseur
bot-champion = Champion
bot-perfect = Maître
bot-name = { $number ->
    [1] Zip
    [2] Zigo
    [3] Croc
    [4] Pépin
    [5] Lasso
    [6] Sisi
    [7] Lacet
   *[8] Coco
}

## Online

together = Ensemble
    .value = Ici ou en ligne
    .party = De deux à quatre sur cet appareil
    .online = Chacun sur son appareil
online = En ligne
    .no-relay = Un salon sur Internet demande un serveur, et Coil n’en fournit pas. Sans serveur, vous pouvez héberger sur votre réseau, rejoindre un ami ou jouer ici à plusieurs.
    .no-relay-on-page = Cette page n’a pas de serveur pour créer des salons. Vous pouvez ouvrir le lien d’un ami, jouer ici à plusieurs ou héberger sur votre Wi-Fi avec Coil pour ordinateur.
make-room = Créer un salon
    .note = Puis envoyez son lien
host-here = Héberger sur ce réseau
    .note = Pour tous ceux du même Wi-Fi
join-room = Rejoindre un salon
    .note = Avec un code ou un lien
    .how = Tapez le code ou collez le lien.
    .go = Entrer
    .paste = Coller
    .too-short = Un code a 8 ou 12 lettres.
no-relay-for-code = Ce code demande un serveur, et cette copie n’en a pas. Demandez le lien.
open-link = Ouvrir un lien
    .note = Copiez-le, puis choisissez ceci
last-room = Revenir au dernier salon
change-code = Changer le code
relay = Serveur
    .note = Tapez son adresse, si vous en avez un
    .how = Tapez l’adresse du serveur, comme coil.example.org.
room = Salon
    .connecting = Connexion…
    .reconnecting = Reconnexion…
    .with = Présents : { $names }
    .you = Vous
    .host = Hôte
    .wins = { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
    .here = Sur cet appareil
    .waiting = On attend { $names }.
    .playing = Une manche est en cours. Vous jouez la prochaine.
    .too-few = Il faut être deux. Invitez quelqu’un ou donnez une place à un bot.
    .ready = Prêt
    .not-ready = Attendez-moi
    .are-ready = Au départ : { $names }.
    .want-rematch = Revanche demandée par { $names }.
    .starts-when-ready = On part quand tout le monde est prêt.
    .start-without = Partir sans attendre
    .players = Joueurs
host-away = L’hôte est absent
    .about = Vous êtes dans le bon salon. Il s’ouvre dès le retour de l’hôte.
    .wait = Attendre ici
    .take-over = Devenir l’hôte
remove-member = Exclure du salon
    .question = Exclure l’appareil de cette personne ? Il ne pourra pas revenir dans ce salon.
invite = Inviter
    .copy = Partager le lien
    .scan = Envoyez-le, ou faites scanner le carré.
    .no-page = Il n’y a pas de page pour téléphones ici. Les autres collent le lien dans leur Coil.
own-name = Nom
    .ask = Comment vos amis doivent-ils vous appeler ?
    .yours = Votre nom
made-up-names = Loutre Blaireau Macareux Gecko Lynx Héron Panda Koala Furet Morse Toucan Lémurien Marmotte Wombat Colibri Yak Triton Pinson Lama Castor
own-skin = Peau
companion = Second joueur
    .no-place = Le salon n’a pas de place pour un second joueur.
leave-room = Quitter le salon
to-room = Retour au salon
try-again = Réessayer
came = { $name } est là.
went = { $name } a quitté le salon.
watching =
    .late = Vous regardez, et vous jouez à la prochaine manche.
    .out = Votre absence vous a coûté cette manche. Vous jouez la prochaine.
stalling = On attend la connexion de { $name }…
stalled = { $name } sort de la manche : sa connexion a calé.
round-goes-on = La manche continue
round-void = La manche est annulée, car les parties ont divergé.
round-abandoned = Tout le monde a quitté la manche.
round-cut-off = La connexion a été coupée pendant la dernière manche.
hint-menu = Menu
trouble = Non connecté
    .no-room = Le salon { $code } n’existe pas. Vérifiez le code ou demandez qu’on le rouvre.
    .full = Le salon est plein. Réessayez quand une place se libère.
    .version = Le salon a une autre version de Coil. Chacun doit mettre à jour ou recharger la page.
    .unreachable = Le serveur { $relay } ne répond pas. Vérifiez l’adresse et votre réseau.
    .busy = Le serveur n’a plus de place. Réessayez plus tard.
    .tries = Trop d’essais depuis votre adresse. Attendez une minute.
    .idle = Le salon a fermé, faute de joueurs actifs. Réessayez pour le reprendre où il en était.
    .replaced = Vous avez rejoint ce salon depuis un autre onglet ou une autre fenêtre.
    .limit = Le serveur a coupé cet appareil, qui envoyait trop.
    .insecure = Cette page sécurisée n’atteint pas le serveur. Les navigateurs ne lui permettent que wss://. Ouvrez le lien de l’hôte.
    .no-network = Cet ordinateur n’est sur aucun réseau local. Connectez-le d’abord.
    .cannot-host = Impossible d’héberger sur { $address } : { $reason }.
    .lost = La connexion est perdue, ici ou au serveur. Votre match est gardé, et Coil continue d’essayer.
    .removed = L’hôte vous a exclu de ce salon.
    .newer = Le salon a une version plus récente de Coil. Mettez à jour ou rechargez la page.
    .older = Le salon a une version plus ancienne de Coil. Ses joueurs doivent mettre à jour ou recharger la page.
    .twists = Le salon a une autre version de Coil, aux règles différentes. Chacun doit avoir le même programme.
    .protocol = Le serveur est fait pour une autre version de Coil. Mettez le jeu à jour, ou faites mettre à jour le serveur.
bad-relay = `{ $address }` n’est pas une adresse de serveur, qui commence par ws:// ou wss://
bad-room = le lien doit nommer un salon, en { $most } caractères au plus
rules-too-large = les règles sont trop lourdes pour jouer en ligne ; le maximum est de { $most } Kio compressés

## During a run

start-by-button = Appuyez sur un bouton pour partir
start-by-swipe = Glissez pour partir
start-by-turns = Un appui, un pas
start-by-drag = Faites glisser ou choisissez une direction
start-by-direction = Choisissez une direction pour partir
start-bird = Appuyez sur A et B
    .or-key = Appuyez sur A et B, ou { $key }
    .or-panel = Appuyez sur A et B, ou sur le panneau
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = { $count } d’avance
ghost-level = À égalité
ghost-behind = { $count } de retard
paused = Pause
resume = Reprendre
end-run = Terminer la partie
attempt = Essai
full-board = Plein
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = Choisir
hint-select = Valider
hint-play = Jouer
hint-back = Retour
hint-cancel = Annuler
hint-steer = Diriger
hint-turn = Tourner
hint-fly = Voler
hint-pause = Pause
hint-restart = Rejouer
hint-end = Fin
hint-skip = Passer
hint-paint = Peindre
hint-tools = Outils
hint-try = Essai
hint-edit = Éditer
hint-again = Revoir
hint-speed = Vitesse
hint-seek = Parcourir
hint-path = Trajet, pas à pas
gesture-tap = Toucher
gesture-click = Clic
gesture-swipe = Glisser
gesture-drag = Glisser

## The result

game-over = Partie terminée
you-win = Victoire
new-record = Nouveau record
own-best = Votre record est de { $result }
    .beaten = Bat votre ancien record de { $result }
a-draw = Match nul
wins-round = { $player } gagne
wins-match = { $player } remporte le match
story-wall = Dans le mur après { $time }
story-pillar = Dans un pilier après { $time }
story-itself = S’est mordu après { $time }
story-died = Éliminé après { $time }
crowd =
    .story = Collision avec { $name } après { $time }
    .result = Meilleur rang : { $rank } sur { $snakes }. Victimes : { $kills }
    .your-kill = Vous avez eu { $name } !
    .your-death = Vous avez heurté { $name }.
    .rank = Rang { $rank }
    .among = Dans les { $count } premiers
    .needs-room = il lui faut un plateau d’au moins 24 sur 24, avec 40 cases libres pour chacun des `crowd.rivals`
story-by =
    .shell = Dans une coquille après { $time }
    .crate = Dans une caisse après { $time }
    .lock = Dans un cadenas après { $time }
    .skin = Dans sa vieille peau après { $time }
    .flood = Noyade après { $time }
    .mine = Explosion après { $time }
    .poison = Empoisonnement après { $time }
    .hunger = Mort de faim après { $time }
crash =
    .wall = { $name } a heurté le mur.
    .itself = { $name } a mordu son serpent.
    .body = { $name } a heurté { $other }.
    .head = { $name } a heurté { $other } de face.
    .other = { $name } a perdu son serpent.
crash-by =
    .left = { $name } a décroché.
    .shell = { $name } a heurté une coquille.
    .crate = { $name } a heurté une caisse.
    .lock = { $name } a heurté un cadenas.
    .skin = { $name } a heurté une vieille peau.
    .flood = { $name } a coulé.
    .mine = { $name } a explosé.
    .poison = { $name } a mangé du poison.
    .hunger = { $name } a succombé à la faim.
    .hazard = { $name } a trop traîné au bord.
story-goal = Objectif atteint en { $time }
story-exit = Sortie atteinte en { $time }
story-solved = Résolu
story-unsolved = Non résolu
story-filled = Plateau rempli en { $time }
story-time = Temps écoulé après { $time }
story-ended = Fin après { $time }
race-won = Vous gagnez, { $own } à { $ghost }
race-tied = Égalité, { $own } à { $ghost }
race-lost = Le fantôme gagne, { $own } à { $ghost }
sets-no-record = { $mark } : ne compte pas pour les records
counts-as-slowed = Compte parmi les parties à vitesse { $percent } %
medal-won = Nouvelle médaille : { $medal }
medal-near = { $medal } : encore { $count }
    .by-time = { $medal } : { seconds } de trop
    .in-turns = { $medal } : { turns } de trop
    .unfinished = { $medal } : finir en { $time }
play-again = Rejouer
rewind = Rembobiner
    .value = Retravailler la fin
    .party = Annuler la manche
watch-replay = Voir le replay

## The journey

turns = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
journey = Voyage
    .stars = { $count }/{ $most } étoiles
    .world = Monde
    .target = { $count } étoiles en { $mark }
    .puzzle = Une énigme. { $target }
    .timed = Chrono. { $target }
    .locked = Gagnez ou passez le niveau précédent.
    .map = Carte
    .next-world = Monde suivant
    .finished = C’était le dernier niveau. Bravo !
    .one-of = { $number } sur { $count }
    .skipped = Passé
next-level = Niveau suivant
skip-level = Passer
solution = Solution
    .try = À vous de jouer
    .ended = Voilà comment gagner
watch-solution = Voir une solution
first-to = Premier à { $goal }
stuck = Sans issue.
    .undo = Annulez un coup.
puzzle-hint =
    .undo = Indice : annulez { $turns }
    .coming = Un instant…
    .unknown = Aucun indice trouvé.
    .impossible = Cette énigme n’a pas de solution.

## The levels' names

level-first-bite = Première bouchée
level-hedgerows = Les haies
level-take-your-time = Rien ne presse
level-while-you-are-small = Avant de grandir
level-garden-gate = Le portillon
level-two-keys = Deux clés
level-knot = Le nœud
level-apple-thief = Le maraudeur
level-whirlpool = Tourbillon
level-same-way-out = Même cap
level-undertow = Le ressac
level-no-way-back = Sans retour
level-round-the-world = Tour du monde
level-eddies = Les remous
level-blocked-drain = Siphon bouché
level-high-tide = Marée haute
level-heave = Oh hisse
level-deliveries = Livraisons
level-round-the-corner = Au tournant
level-lights-out = Couvre-feu
level-wrong-pad = L’autre marque
level-night-shift = Service de nuit
level-parcel-post = Colis postal
level-night-hunt = Chasse de nuit
level-about-face = Demi-tour
level-pendulum = Le pendule
level-thin-ice = Glace mince
level-figure-skating = Patinage
level-icicles = Stalactites
level-ski-lift = Télésiège
level-one-stroke = D’un seul trait
level-ice-duel = Duel sur glace
level-twin-flames = Feux jumeaux
level-odd-couple = Drôle de couple
level-short-fuse = Mèche courte
level-bellows = Le soufflet
level-furnace = La fournaise
level-full-house = Salle comble
level-masterpiece = Chef-d’œuvre
level-dragons = Les dragons

## Tiles

tile-floor = Sol
    .about = Efface cases et rivaux.
tile-wall = Mur
tile-food = Fruit
tile-exit = Sortie
    .about = Mangez tout, puis prenez la sortie.
tile-key = Clé
tile-door = Porte
    .about = Prenez toutes les clés pour ouvrir les portes.
tile-crate = Caisse
    .about = Poussez une caisse sur chaque marque.
tile-pad = Marque
tile-portal = Portail
    .about = Entrez dans l’un, ressortez par son jumeau.
tile-one-way = Sens unique
    .about = N’allez jamais contre une flèche.
tile-snake = Serpent
    .about = Tracez-le de la queue à la tête.
tile-rival = Rival
    .about = Un serpent dirigé par un bot.

## The editor

create = Créer
    .value = Vos niveaux
my-levels = Mes niveaux
    .empty = Ce que vous créez, ouvrez ou recevez est gardé ici.
    .unnamed = Niveau { $number }
    .copy-of = { $level } copie
    .kept = Il est dans Mes niveaux.
    .deleted = Supprimé.
    .full = Il y a de la place pour { $most } niveaux. Enregistrez-en un en fichier, puis supprimez-le.
    .received = Reçu
    .mode-files = Fichiers de mode
    .forked = Une autre fenêtre a modifié ce niveau. Le vôtre devient { $level }.
    .medals-gone = Ses médailles ne vont pas avec ces règles. Annuler les rétablit.
new-level = Nouveau niveau
open-file = Ouvrir un fichier
arrived = Vos fichiers
    .about = Ce qui est gardé est dans Mes niveaux. Choisissez un fichier à ouvrir.
    .kept = Gardé
    .kept-already = Déjà là
    .not-kept = Non gardé
edit = Modifier
edit-copy = Modifier une copie
keep-level = Garder
rename-level = Renommer
copy-level = Dupliquer
delete-level = Supprimer
undo-delete = Annuler la suppression
save-file = Enregistrer un fichier
level-rules = Règles
share-level = Partager
    .about = Tout le niveau y tient, sans serveur.
    .as-link = Partager le lien
    .as-code = Partager le code
try-level = Essayer
back-to-editor = Retour à l’éditeur
back-to-level = Retour au niveau
level-name = Nom
    .done = Valider
    .erase = Effacer
    .letters = abcdefghijklmnopqrstuvwxyzàçéèê’1234567890
tool-pen = Crayon
tool-line = Ligne
tool-box = Rectangle
tool-fill = Remplir
tool-zoom = Loupe
    .about = Appuyez pour zoomer, glissez pour déplacer.
tool-mirror = Miroir
    .about = Peint aussi l’autre côté.
    .left_right = Gauche et droite
    .top_bottom = Haut et bas
    .both = Les deux
problem =
    .lone-portal = Un portail n’a pas de jumeau.
    .sealed = Aucun serpent n’atteint ce qui est signalé.
    .no-key = Une porte sans clé est ouverte d’emblée.
    .stuck-crate = Une caisse ne peut pas être poussée.
    .no-crate = Il y a plus de marques que de caisses.
proof =
    .solved = Soluble en { $turns }
    .can-be-won = On peut le gagner
    .impossible = On ne peut pas le gagner
    .searching = Recherche d’une solution
    .unknown = Trop de chemins à vérifier. Essayez vous-même.
    .no-goal = Sans sortie ni objectif, on joue pour les points.
    .has-rivals = Avec des rivaux, il faut jouer pour savoir.
    .nothing-to-draw = Rien à dessiner dans ce jeu. Voir Règles.

## Other games' levels

import-bent = Le serpent est plié, car il ne tient pas droit.
import-starts = Seul le premier des { $count } départs est utilisé.
import-wraps = Le mur extérieur est retiré et les bords se rejoignent, comme avec la téléportation de nSnake.
import-sealed = Cases inaccessibles, sans fruit : { $count }.
import-warp = Les téléporteurs { $warp } sont devenus deux portails d’une case.
    .now-two-way = Les téléporteurs { $warp } sont devenus deux portails d’une case, à double sens.
    .dropped = Un téléporteur { $warp } devient du sol, car il n’a pas de jumeau ou il y en a trop.
import-character = { $character } n’existe pas dans GNOME Nibbles, et la carte de nSnake suit une ligne `start`
import-ragged = cette ligne fait { $count } de large, mais la première { $width }
import-size = le niveau fait { $width } sur { $height } ; chaque côté doit faire de 4 à 256
import-no-start = le niveau n’a pas de départ pour un serpent
import-no-map = le niveau n’a pas de carte entre les lignes `start` et `end`
import-no-room = un serpent n’a pas la place au départ, { $cell }

## Replays

replays = Replays
    .about = Revoyez une partie, défiez son fantôme ou envoyez-la à un ami.
last-run = Dernière partie
paste = Coller un lien ou un code
opening-replay = Ouverture du replay
    .progress = { $percent } % chargés
challenge = Défi
    .about = { $mode }, en { $time }. Ferez-vous mieux ?
    .marks = Cette partie porte la mention : { $marks }.
challenges = Défis
    .about = Les parties et mélanges que vous avez reçus.
race-ghost = Défier son fantôme
viewer-back = Retour
viewer-play = Lire
viewer-again = Revoir
viewer-take-over = Jouer d’ici
viewer-show-path = Trajet
viewer-hide-path = Cacher
viewer-step = Pas { $number }
viewer-missed-move = coup manqué
replay-ended = Le replay est terminé
autopilot-ended = Le robot a fini sa partie

## Records

records = Records
    .totals = { $runs ->
        [one] { $runs } partie
       *[other] { $runs } parties
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    } et { $time } de jeu.
    .with-longest = { $totals } Plus long serpent : { $length }.
    .empty = Vos dix meilleures parties de chaque mode s’afficheront ici.
    .gone = Ce tableau n’existe plus
    .streak = Série : { days }
    .of-days = Votre meilleure partie de chaque jour.
    .entry = Longueur { $length }, temps { $time }
    .board = { $width }×{ $height }, { $step } par pas
    .layout = tracé { $number }
    .attempts = Essais : { $count }
    .splits = Meilleur temps par score. { $splits }
    .small-board = Petit plateau
    .large-board = Grand plateau
    .latest = Vos dernières parties
delete-table = Supprimer ce tableau
    .question = Ses meilleures parties, leurs replays et sa médaille ou ses étoiles seront perdus. Vos totaux restent.
matches = Matchs
    .about = Vos { $most } derniers matchs, ici et en ligne.
match = Ce match
    .last = Dernier match
    .unfinished = Pas de vainqueur
    .unfinished-round = Manche inachevée
    .gone = Ce match a disparu
    .rounds = Voir ou partager une manche
    .round = Manche { $number }
    .no-replay = Pas d’enregistrement
    .share = Partager la manche
later-days = Jours suivants
earlier-days = Jours précédents
month = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Me
    [4] Je
    [5] Ve
    [6] Sa
   *[7] Di
}

## Skins and foods

looks = Styles
    .value = Peaux et repas
    .skins = Peaux
    .foods = Repas
    .locked = À gagner
    .plain = Ce thème garde son aspect sobre.
    .earned = Nouveau dans Styles : { $names }
goal =
    .points = Points, toutes parties confondues : { $done } sur { $needed }
    .length = Plus long serpent : { $done } sur { $needed }
    .dailies = Jeux du jour joués : { $done } sur { $needed }
    .medals = Modes médaillés ({ $medal }) : { $done } sur { $needed }
    .stars = Étoiles du voyage : { $done } sur { $needed }
skin-native = Nature
skin-tiger = Tigre
skin-river = Rivière
skin-ladybird = Coccinelle
skin-candy = Bonbon
skin-racer = Bolide
skin-patchwork = Patchwork
skin-neon = Néon
skin-peacock = Paon
skin-royal = Royal
skin-blossom = Fleur
skin-coral = Corail
skin-firefly = Luciole
skin-glacier = Glacier
skin-phoenix = Phénix
food-apple = Pomme
food-cherries = Cerises
food-orange = Orange
food-strawberry = Fraise
food-grapes = Raisin
food-cheese = Fromage
food-melon = Pastèque
food-doughnut = Beignet

## Settings

settings = Réglages
language = Langue
sound = Effets
    .off = Son coupé
    .on = Son activé
music = Musique
mute = Sourdine
fullscreen = Plein écran
theme = Thème
    .of-mode = Selon le mode
reduced-motion = Moins d’animations
game-speed = Vitesse du jeu
    .note = Records à part
two-buttons = Deux boutons
    .note = À gauche, à droite
screen-arrows = Flèches à l’écran
show-splits = Chronos
    .note = Face à votre record
    .new = Nouveau : votre meilleur temps pour 10 points est affiché. Battez-le !
show-presses = Appuis
rumble = Vibrations
export = Exporter
    .value = Tout en un fichier
    .left-out = Absent de la sauvegarde : { $reason }.
import = Importer
    .value = Depuis une sauvegarde
    .from-browser = Déjà joué dans le navigateur ? Exportez-y, puis importez ici.
    .from-link = Une sauvegarde dans un lien
    .runs = Parties
    .levels = Niveaux
    .themes = Thèmes
    .damaged = Une partie est illisible.
    .add = Ajouter
    .add-with-settings = Ajouter avec ses réglages
    .keeps-settings = Vos réglages restent
    .replaces-settings = Ils remplacent les vôtres
    .done = Importé
    .done-in-part = Importé en partie
    .left-out = Laissé de côté, car { $reason }. { $what }.
    .unsaved = Impossible d’enregistrer pour l’instant : gardez le fichier.
undo-import = Annuler l’import
    .until = Avant de jouer ou de quitter
    .done = L’import est annulé.
    .too-late = Les records ont changé depuis : l’import reste.
leave-frame = Ici, ce navigateur oublie vos records.

theme-meadow = Prairie
theme-contrast = Contraste
theme-lagoon = Lagon
theme-orchard = Verger
theme-dusk = Crépuscule
theme-frost = Givre
theme-orchid = Orchidée
theme-ember = Braise
theme-beach = Plage
theme-spring = Printemps
theme-terminal = Terminal
theme-track = Piste
theme-graph = Cahier
theme-sand = Sable
theme-panel = Panneau

## Keys and buttons

controls = Commandes
    .about = Choisissez une action, puis appuyez sur sa nouvelle touche. « Retour » annule.
    .binding = { $keys }  ·  manette { $button }
    .listening = Appuyez sur une touche
    .pad-button = Le bouton { $button }
    .traded = { $control } servait déjà à « { $other } » : « { $other } » et « { $action } » ont donc été permutés.
reset-controls = Tout réinitialiser
    .done = Les commandes par défaut sont rétablies.
    .question = Toutes les touches et tous les boutons choisis reviennent par défaut.
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-confirm = Valider
action-back = Retour
action-pause = Pause
action-restart = Rejouer
action-mute = Sourdine
action-undo = Annuler
action-hint = Indice

arrow-keys = Flèches
d-pad = Croix
key =
    .Up = Haut
    .Down = Bas
    .Left = Gauche
    .Right = Droite
    .Enter = Entrée
    .Escape = Échap
    .Space = Espace
    .Tab = Tab
    .Backspace = Retour arrière
    .Delete = Suppr
    .Insert = Inser
    .Home = Début
    .End = Fin
    .PageUp = Page préc.
    .PageDown = Page suiv.
    .CapsLock = Verr. Maj
    .ShiftLeft = Maj gauche
    .ShiftRight = Maj droite
    .ControlLeft = Ctrl gauche
    .ControlRight = Ctrl droite
    .AltLeft = Alt
    .AltRight = Alt Gr
    .Numpad = Pavé { $key }

## For screen readers and the window's title

status =
    .title = Menu principal
    .ready = Prêt
    .countdown = À vos marques
    .playing = En jeu. Score { $score }
    .ended = { $ending }. Score { $score }
    .watching = Lecture. Score { $score }
    .watched = Lecture. Score { $score }. La partie est terminée
    .window = Coil : { $state }

## Notices

pad-lost = La manette est déconnectée.
    .shared = Une manette est déconnectée.
    .of-player = La manette du joueur { $number } est déconnectée.
copied = Copié. Envoyez-le à un ami !
no-clipboard = Pas de presse-papiers ici : le texte s’affiche dans le terminal.
clipboard-empty = Le presse-papiers ne contient pas de texte. Copiez d’abord un lien ou un code.
nothing-pasted = Rien n’a été collé. Copiez d’abord un lien ou un code.
downloaded = Retrouvez { $detail } dans vos téléchargements.
unreadable-drop = le navigateur ne peut pas lire { $file }
needs-gesture = Ici, le navigateur exige une touche, un clic ou un appui sur l’écran.
cannot-open = Ouverture impossible : { $reason }
cannot-copy = Copie impossible : { $reason }.
cannot-continue = Impossible de continuer : { $reason }.
cannot-export = Export impossible : { $reason }.
cannot-save = Enregistrement impossible : { $reason }. Vous pouvez continuer à jouer.
saving-works = L’enregistrement fonctionne à nouveau.
finished-elsewhere = Cette partie a été reprise ou terminée dans une autre fenêtre.
not-kept = Non gardé : { $reason }.
exported = Exporté vers { $file }
how-to-import = Déposez une sauvegarde sur cette fenêtre, ou placez-la dans { $folder }
dialog =
    .is-open = Un sélecteur de fichiers est déjà ouvert.
    .cancelled = Aucun fichier n’a été choisi.
    .missing = Ce système n’a pas de sélecteur de fichiers. Déposez un fichier sur cette fenêtre.
stored-newer = { $file } vient d’un Coil plus récent et reste intact. Vos changements seront perdus en quittant.
stored-unreadable = { $file } est illisible. Il est conservé sous le nom { $aside }.
stored-repaired = Une portion de { $file } est illisible. Le reste est utilisé, et l’original est conservé sous le nom { $aside }.
own-file-unread = { $reason }. Le fichier reste intact.
rules-reloaded = Partie relancée avec les règles enregistrées.
rules-stay = { $reason }. Les dernières règles valides restent en place.
theme-stays = { $reason }. Le dernier thème valide reste en place.
bad-seed = La graine doit être un nombre entier de 0 à { $most }.
no-language = La langue { $language } n’a pas pu être téléchargée. Réessayez une fois en ligne.
trying-translation = Cette traduction s’applique jusqu’à ce que vous quittiez le jeu.

## Reasons

disk-full = le disque est plein
folder-read-only = le dossier de données est en lecture seule
folder-locked = une autre fenêtre de Coil est bloquée
no-home-folder = il n’y a pas de dossier personnel ; utilisez --data-dir
folder-unusable = le dossier de données est inutilisable ({ $reason })
browser-storage-full = le stockage du navigateur est plein
browser-storage-blocked = le stockage du navigateur est bloqué
no-room =
    .storage = il n’y a plus de place pour enregistrer
    .levels = Mes niveaux contient au plus { $most } niveaux
    .challenges = il y a de la place pour { $most } défis
    .matches = il y a de la place pour { $most } matchs
    .friends = il y a de la place pour { $most } amis
    .friends-runs = les amis ont de la place pour { $most } parties ou 600 ko ; dans Amis, oubliez les anciens jours ou retirez quelqu’un
folder-at-limit = { $folder }/ contient au plus { $most } fichiers
too-many-files = ouvrez au plus { $most } fichiers à la fois
cannot-read = impossible de lire { $file } : { $reason }
io-not-found = ce fichier n’existe pas
io-denied = accès refusé
io-is-folder = c’est un dossier
io-not-folder = un fichier occupe la place d’un dossier
io-other = erreur système { $code }
no-such-mode = le mode `{ $name }` n’existe pas ; vouliez-vous dire `{ $nearest }` ?
no-such-theme = le thème `{ $name }` n’existe pas ; vouliez-vous dire `{ $nearest }` ?
no-such-language = la langue `{ $name }` n’existe pas ; choisissez parmi { $tags }
unknown-kind-of-play = cette version de Coil ne connaît pas ce type de partie
for-one-player = « { $mode } » se joue en solo
too-many-snakes = un plateau accueille au plus { $most } serpents
no-room-for-snakes = le plateau « { $mode } » est trop petit pour { $count } serpents
backup-too-large = la sauvegarde dépasse la limite de 64 Mio
backup-newer = la sauvegarde vient d’un Coil plus récent ; mettez Coil à jour
backup-unreadable = ce n’est pas une sauvegarde complète de Coil ; créez-en une avec « Exporter », dans les réglages
replay-no-code = ce n’est pas un replay de Coil : un code commence par "{ $prefix }"
replay-damaged = le replay est tronqué ou altéré ; recopiez-le en entier
replay-newer = le replay est au format { $version }, d’un Coil plus récent ; mettez Coil à jour pour le lire
replay-too-large = le replay dépasse la limite de 1 Mio
chat-too-large = le texte dépasse la limite de 1 Mio ou de { $most } liens ; collez-en une partie
replay-too-long = le replay dépasse la limite de { $most } pas
replay-rules = règles du replay
level-in-link = règles du niveau
    .damaged = le niveau est tronqué ou altéré ; recopiez-le en entier
    .newer = le niveau est au format { $version }, d’un Coil plus récent ; mettez Coil à jour pour l’ouvrir
    .too-large = le niveau dépasse la limite de 1 Mio

## What is wrong with a file

file-error = { $file } : { $reason }
    .on-line = { $file }, ligne { $line } : { $reason }
    .in-column = { $file }, ligne { $line }, colonne { $column } : { $reason }
file-too-large = le fichier dépasse la limite de 1 Mio
file-not-text = ce n’est pas du texte UTF-8 ; enregistrez-le en UTF-8
file-binary = ce n’est pas un fichier texte, Coil ne peut donc pas l’ouvrir
file-empty = le fichier est vide ou ne définit aucune clé ; un mode en demande au moins une, comme `name`
file-misnamed = enregistrez-le en texte brut, avec un nom finissant par .toml
file-past-limit = seuls les { $most } premiers des { $count } fichiers de { $folder }/ sont lus
file-newer = `format` vaut { $version }, mais ce Coil ne lit que jusqu’à { $newest } ; mettez Coil à jour
ftl-misnamed = donnez-lui le nom de sa langue, comme it.ftl ou pt-PT.ftl
ftl-invalid = ce n’est pas du Fluent valide
ftl-too-deep = il y a trop d’accolades imbriquées

toml-invalid = ce n’est pas du TOML valide : { $reason }
toml-check-line = vérifiez les guillemets, les crochets et le signe égal de la ligne
toml-twice = cette clé ou cette table figure deux fois
toml-unclosed = le texte qui commence ici doit finir par { $quotes }
toml-many-lines = un texte de plusieurs lignes demande trois guillemets de chaque côté : { $key } = """ avant la première, et """ après la dernière
toml-write = écrivez { $key } = { $value }
toml-quote-name = écrivez le nom entre guillemets, comme "{ $name }"
toml-no-break-space = la ligne contient une espace insécable ; remplacez-la par une espace normale
toml-curly-quotes = la ligne contient des guillemets typographiques ; utilisez des guillemets droits
toml-fenced = supprimez les lignes ``` qui l’entourent

key-unknown = clé inconnue `{ $key }` ; vouliez-vous dire `{ $nearest }` ?
key-must-be = `{ $key }` doit être { $wanted }
key-must-be-not = `{ $key }` doit être { $wanted }, et non { $found }
key-must-be-table = `{ $key }` doit être une table, comme [{ $key }]
wanted-value = une valeur TOML
wanted-word = l’une des valeurs { $words }
wanted-number = un nombre entier de { $least } à { $most }
wanted-flag = true ou false
wanted-text = du texte entre guillemets
wanted-colour = une couleur comme "#a6e85c"
wanted-cell = une case comme [4, 7]
wanted-list = une liste dont chaque élément est { $wanted }

rule-needs = `{ $key }` ne peut valoir { $value } qu’avec `{ $needed }`
rule-too-much-food = `food.count` ne peut dépasser { $cells }, le nombre de cases
rule-medal-points = `{ $key }` doit demander plus de points que `{ $other }`
rule-medal-seconds = `{ $key }` doit laisser moins de secondes que `{ $other }`
rule-medal-turns = `{ $key }` doit laisser moins de coups que `{ $other }`
rule-solution = `play.solution` doit avoir U, D, L, R ou '.' pour chaque pas
rule-map-disagrees = `{ $key }` vaut { $given }, mais la carte donne { $drawn } ; retirez cette clé
rule-unknown-option = `play.options` cite la clé inconnue `{ $key }` ; vouliez-vous dire `{ $nearest }` ?
rule-twists-in-file = `twists` ne se règle que dans le fichier
rule-twists-need-snakes = `twists` exige `game = "snake"`
rule-twist-is-off = la variante `{ $name }` n’est pas activée ; ajoutez "{ $name }" à `twists`, ou supprimez ses réglages
rule-twists-clash = `twists` ne peut pas contenir à la fois `{ $first }` et `{ $second }` : { $reason }
rule-twist-lacks-room = le plateau n’a pas de place pour la variante `{ $name }`
rule-twist-objects = la variante `{ $name }` est injouable ici : { $reason }
rule-twist-needs = la variante `{ $name }` a besoin de `{ $needed }` ; ajoutez-la à `twists`
rule-coiled-board = `start.coiled` demande un plateau carré de côté impair, d’au moins { $least }
rule-coiled-twist = `start.coiled` ne va pas avec une variante qui place les serpents
rule-coiled-misplaced = `start.coiled` peut placer un serpent en { $place }
rule-too-many-bots = `play.bots` doit être inférieur au nombre de serpents
clash-shed-trails = une queue immobile ne laisse pas de peau
clash-battlesnake-hunger = Battlesnake a déjà sa propre faim
clash-needs-clock = il lui faut une horloge, et `play.turns` n’en a pas
clash-dash-battlesnake = Battlesnake déplace chaque serpent une fois par tour
clash-crowd-battlesnake = Battlesnake n’a que les serpents des joueurs
clash-crowd-dark = dans le noir, les rivaux verraient plus loin que vous
clash-crowd-mirror = un jumeau serait hors de vue
clash-crowd-remains = la foule laisse déjà des restes, et ne donne qu’une vie
clash-crowd-trails = tant de traces rempliraient aussitôt le plateau
clash-crowd-walls = les repas des rivaux mureraient le plateau
clash-crowd-mines = les repas des rivaux couvriraient le plateau de mines
rule-unknown-twist = `twists` cite `{ $name }`, une variante absente de ce programme ; vouliez-vous dire `{ $nearest }` ? Sinon, mettez Coil à jour
rule-foreign-twist = `twists` cite `{ $name }`, une variante absente de ce programme ; ouvrez-le dans celui qui la propose
rule-snake-count = `start.snakes` doit compter de 1 à { $most } serpents, et non { $count }
rule-snake-short = dans `start.snakes`, chaque serpent doit occuper au moins 2 cases
rule-snake-broken = `start.snakes` enchaîne { $first } et { $second }, mais les cases d’un corps doivent être voisines
rule-snakes-misplaced = `start.snakes` place un serpent en { $place } ; choisissez des cases libres
rule-snake-misplaced = `{ $key }` place le serpent en { $place } ; choisissez `snake.head`, `snake.heading` et `snake.length` pour qu’il tienne au sol
rule-food-misplaced = `start.food` place un fruit en { $place } ; choisissez une case libre
place-off-board = { $cell }, hors du plateau, qui va de [0, 0] à { $last }
place-on-wall = { $cell }, sur un mur
place-on-snake = { $cell }, sur un serpent
place-on-food = { $cell }, sur un autre fruit
place-on-tile = { $cell }, sur une case occupée
map-advice = utilisez '.' pour le sol et '#' pour les murs, ou l’une des cases * k K b o E ^ v < > et 1 à 9
map-spaces = `board.map` utilise des espaces pour le sol ; { map-advice }
map-space = `board.map` contient une espace à la rangée { $row } ; { map-advice }
map-character = `board.map` contient { $character } à la rangée { $row } ; { map-advice }
map-portal = `board.map` a { $count } fois le portail { $digit } ; chaque chiffre figure deux fois ou pas du tout
map-ragged = `board.map` compte { $count ->
    [one] { $count } case
   *[other] { $count } cases
} à la rangée { $row }, mais { $width } à la première ; toutes doivent avoir la même longueur
map-size = `board.map` mesure { $width } sur { $height } ; chaque côté doit mesurer de 4 à 256

## The page around the game

page-description = Un Snake avec jeu du jour, replays, courses contre des fantômes et parties à quatre.
page-canvas = Coil. Utilisez les flèches et Entrée.
page-loading = Chargement
page-reload = Recharger
page-done = Terminé
page-copy = Copier
page-needs-script = Coil a besoin de JavaScript.
page-needs-webgl = Coil a besoin de WebGL2, absent ou désactivé dans ce navigateur. Activez l’accélération matérielle ou essayez un autre navigateur.
page-graphics-lost = Le navigateur a coupé l’affichage, le jeu est donc en pause. Rechargez pour reprendre votre partie.
page-crashed = Coil s’est arrêté à cause d’une erreur. Rechargez pour continuer.
page-download-failed = Coil n’a pas pu être téléchargé. Vérifiez la connexion, puis rechargez.
page-cannot-start = Coil n’a pas pu démarrer : { $detail }
page-copy-this = Copiez ceci et envoyez-le à un ami.
page-paste-here = Collez un lien ou un code.
page-frame-forgets = Dans un autre site, ce navigateur oublie vos records et niveaux à sa fermeture. La page de Coil les garde, et reprend ce que vous avez ici.
page-own-address = Ouvrir la page de Coil
page-stay = Jouer ici
