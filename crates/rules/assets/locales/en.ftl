### Every word that Coil shows or speaks. docs/languages.md says how to translate it.

## The language

language-name = English
number-group-separator = ,
number-decimal-separator = .
# Digits are grouped from this number on.
number-grouped-from = 1000
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
percent = { $number }%
seconds = { $number } s
milliseconds = { $number } ms
exact-seconds = { $whole }.{ $fraction } s
stopwatch = { $clock }.{ $tenths }
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
# Two lines of a text that is shared.
list-lines = { $first }{ "\u000A" }{ $second }
# An item or an option, and its value.
labelled = { $label }: { $value }

## Used in many places

on = On
off = Off
in-use = In use
as-system = As system
play = Play
watch = Watch
cancel = Cancel
open = Open
done = Done
not-now = Not now
restart = Restart
main-menu = Main menu
quit = Quit
# $result is a score or a time.
best = Best { $result }
to-beat = Beat { $result }
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
score-when-slowed = { $score } at { $percent }% speed
race-best = Race your best
copy-link = Share a link
copy-code = Share a code
mark-practice = Practice
mark-piloted = Bot-played
mark-tweaked = Tweaked
mark-slowed = { $percent }% speed
mark-hints = Hints: { $count }

## The title

continue = Continue
    .run = { $mode }, score { $score }
    .party = Party, { $tally }
    .journey = Journey, { $level }
unfinished = Unfinished runs
    .one = Unfinished run
    .none = No run is waiting.
    .end-oldest = End the oldest?
    .many = Unfinished runs: { $count }.
    .ending = If you end it, it counts as it stands.
    .short = Unfinished
    .continue = Continue it

## Modes

modes = Modes
    .broken = Broken
    .gone = This mode is gone
    .autopilot = Watch a bot
    .twist = Classic, with a twist by { $author }.
    .value = Mazes and more
    .basics = Basics
    .mazes = Mazes
    .tributes = Tributes
    .own = Your own
    .no-medals = These options earn no medals
    .recent = Played lately
    .try-next = Try this next
reset-options = Reset options
delete-mode = Delete this mode
    .confirm = Select again
    .done = Deleted. Its records stay.
    .failed = Cannot delete it: { $reason }.

mode-classic = Classic
    .about = Eat, grow, and keep clear of the walls and your own tail.
    .short = Just you and food
mode-wrap = Wrap
    .about = No walls: leave by one edge and come in at the other.
mode-garden = Garden
    .about = Maze 1 of 5. Four flower beds to steer round.
mode-crossroads = Crossroads
    .about = Maze 2 of 5. Four avenues, and gates that wrap.
mode-rooms = Rooms
    .about = Maze 3 of 5. Four rooms and a hall. Remember which doors you used.
mode-spiral = Spiral
    .about = Maze 4 of 5. The way in is the way out.
mode-gauntlet = Gauntlet
    .about = Maze 5 of 5. Single lanes, and faster with every bite.
mode-console = Console
    .about = The text-console classic. It sets off by itself, so be ready.
mode-sprint = Sprint
    .about = Eat 25 against the clock. Even your leaving tail is deadly.
mode-lattice = Lattice
    .about = Food comes and goes. You grow when the lump reaches your tail.
mode-roam = Roam
    .about = A toy with no food and no death. Left alone, it patrols the border.
mode-bird = Crashy Bird
    .about = Twenty-five lights and two buttons. A goes up, B goes down.
mode-battlesnake = Battlesnake
    .about = The duel that bots play. Eat in time, and be the last one alive.
mode-battlesnake-royale = Royale
    .about = Battlesnake on a shrinking board. The edges drain your health.
mode-battlesnake-constrictor = Constrictor
    .about = Battlesnake with no food. Every snake grows with every move.
mode-battlesnake-wrapped = Wrapped
    .about = Battlesnake with no walls. Leave by one edge, come in at the other.
unnamed-mode = Unnamed
mode-custom = Custom
    .about = Set your own rules.
mode-feast = Daily: Feast
    .about = Seven foods at a time.
mode-pocket = Daily: Pocket
    .about = A board small enough to fill.
mode-portals = Daily: Portals
    .about = A narrow board whose edges wrap.
mode-rush = Daily: Rush
    .about = Every bite makes you faster.
mode-fleeting = Daily: Fleeting
    .about = Food keeps coming, and never stays long.
mode-two-headed = Daily: Two-headed
    .about = Press backwards to lead with your tail.
mode-pillars = Daily: Pillars
    .about = A hall of columns.
mode-minute = Daily: One minute
    .about = Eat all you can before time runs out.
mode-digestion = Daily: Digestion
    .about = You grow only when a meal reaches your tail.

## Twists. `.about` is the rule, which the ready screen shows on one line, or on two of a phone.
## `.alone` takes its place for one snake.

# A twist's `.tuned` is its rule in a mode that has changed its settings, which are the arguments.
mode-walls = Walls
    .about = Every second point raises a wall.
    .tuned = { $every ->
        [1] Every point raises a wall.
       *[other] Every { $every } points raise a wall.
    }
mode-warp = Warp
    .about = Eat one of a pair, and come out of the other.
mode-holes = Holes
    .about = Cross your own body wherever it is thin.
mode-flip = Flip
    .about = Each meal makes your tail your head.
    .tuned = Every { $every } meals, your tail becomes your head.
mode-drift = Drift
    .about = Food floats diagonally, and bounces.
mode-mirror = Mirror
    .about = A twin mirrors you. Keep both alive.
mode-locks = Locks
    .about = Take the key to open the food.
mode-crates = Crates
    .about = Push the crate onto the pad to make food.
mode-poison = Poison
    .about = Toadstools cost a point and three segments.
    .tuned = Toadstools cost { $points ->
        [1] a point
       *[other] { $points } points
    } and { $segments ->
        [1] a segment
       *[other] { $segments } segments
    }.
mode-mines = Mines
    .about = Go near a mine, and it blows three steps later.
    .tuned = Go near a mine, and it blows { $fuse ->
        [1] a step
       *[other] { $fuse } steps
    } later.
mode-shed = Shed
    .about = Every fourth meal, your skin stays as walls.
    .tuned = { $every ->
        [1] After each meal
       *[other] Every { $every } meals
    }, your skin stays as walls.
mode-dark = Dark
    .about = You see only what is near. Eat for more light.
mode-shells = Shells
    .about = Enter a shell from its open side.
mode-bonus = Bonus
    .about = Catch the mouse. The sooner, the more it is worth.
mode-hunger = Hunger
    .about = Eat before your health runs out.
mode-storm = Storm
    .about = The edges flood. Eat to push the water back.
mode-dash = Dash
    .about = Hold to dash. It doubles your speed, and costs length.
mode-crowd = Crowd
    .about = One snake among sixty. Cut them off, and grow the longest.
    .short = One among sixty
    .tuned = Rivals: { $rivals }. Cut them off, and grow the longest.
mode-remains = Remains
    .about = The dead turn into food, and come back. Score the most.
mode-trails = Trails
    .alone = Your tail never moves.
    .about = Tails never move. Be the last one alive.
    .tuned = Snakes grow by themselves every { $every } steps.

mode-mix = Mix
    .about = Any twists together, on any board.
mode-daily-mix = Daily: Mix
    .about = Today's twists:
# `.roll`, `.clear` and `.share` are buttons that share a phone's width.
mix =
    .of = Mix of { $count }
    .roll = Roll the dice
    .clear = Clear
    .share = Share
    .refused = That cannot be played: { $reason }.
    .switched-off = { $twist } is off, because { $reason }.

## Options, by their keys in a mode or theme file. Attributes name the values, which have room for
## two short lines. `.absent` stands for a key that is left out.

option-speed = Speed
    .slow = Slow
    .normal = Normal
    .fast = Fast
option-board = Board
    .small = Small
    .medium = Medium
    .large = Large
option-size = Board
    .small = Small
    .medium = Medium
    .large = Large
option-game = Game
    .snake = Snake
    .bird = Bird
option-twists = Twists
option-board-width = Width
option-board-height = Height
option-board-edge = Edges
    .wall = Wall
    .wrap = Wrap
    .block = Block
option-board-unreachable = Unreachable
    .wall = Wall
    .floor = Floor
option-snake-length = Length
option-snake-heading = Heading
    .up = Up
    .right = Right
    .down = Down
    .left = Left
option-snake-max_length = Longest
    .absent = No limit
option-snake-health = Health
    .absent = By the board
option-snake-bite = Biting yourself
    .die = Die
    .cross = Cross
option-snake-tail = Leaving tail
    .safe = Safe
    .solid = Solid
option-snake-reverse = Reversing
    .ignore = Ignore
    .swap = Swap
    .fold = Fold
    .crash = Crash
option-snake-growth = Growth
    .at_once = At once
    .at_tail = At tail
    .next_move = Next move
option-snake-patrol = Patrol corners
option-food-count = Food at a time
option-food-every = Extra food every
    .absent = Never
option-food-lifetime = Extra food lasts
    .absent = Stays
    .note = Select to switch
option-food-goal = Points to win
    .absent = No goal
option-speed-tick_ms = Time per step
option-speed-speedup_percent = Faster per point
option-speed-min_tick_ms = Quickest step
option-speed-step_ms = Speed changes by
option-play-max_ticks = Time limit
    .absent = None
option-play-wait_for_input = Wait to start
option-play-record = Record
    .score = Score
    .time = Time
    .none = None
option-play-buttons = Screen buttons
option-play-confirm_ends = Confirm ends
option-play-restart_ms = Restart after
option-play-bots = Bots
option-play-turns = Turn-based
option-play-seed = Food order
option-start-coiled = Snakes
option-medals-bronze = Bronze
option-medals-silver = Silver
option-medals-gold = Gold
option-theme-style = Style
    .round = Round
    .bars = Bars
    .tiles = Tiles
    .dots = Dots
    .glyphs = Glyphs
    .leds = LEDs
option-theme-floor = Floor
    .checker = Checker
    .grid = Grid
    .plain = Plain
option-theme-scenery = Scenery
    .none = None
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
    .beach = { theme-beach }
    .spring = { theme-spring }
option-theme-plain = Plain look
option-theme-cell = Cell colour
option-theme-line = Line colour
option-theme-wall = Wall colour
option-theme-snake = Snake colour
option-theme-tail = Tail colour
option-theme-food = Food colour
option-theme-background = Background
option-theme-card = Card colour
option-theme-text = Text colour
option-theme-dim_text = Dim text
option-theme-accent = Accent
option-theme-focus = Focus colour

also-sets = That also sets { $changes }.
    .change = { $label } to { $value }
misfit-snake = The snake would not fit on the board.
misfit-food = The food would not fit on the board.
misfit-size = This maze comes in one size.
misfit-colour = No other colour would stand out.
misfit-rules = That does not go with this mode's other rules.

## The daily

daily = Daily
    .today = Today { $score }
    .unplayed = Not played today
    .streak = { $date }. Streak: { days }.
    .boast = Coil { $date }, { $mode }. Score { $score }, streak { $streak }.
    .time-left = New board in { $hours } h { $minutes } min.
    .ends = New board at { $time }.
past-daily = The daily of { $date }
    .counts = This counts for { $date }.
    .best = That day's best
copy-best-today = Share today's best
copy-best-of-day = Share that day's best

## The daily puzzle

puzzle = Puzzle
    .heading = Daily puzzle
    .of-day = The puzzle of { $date }
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .par = Par { $par }
    .against-par = { $turns }, par { $par }
    .no-hints = No hints
    .streak = Streak: { days }
    .hidden = Win it first to see a friend's solution.
    .calendar = Calendar
    .month = Month
    .none = None on this day
    .not-yet = Come back on that day.
share-result = Share the result

## Friends

friends = Friends
    .value = Compare your runs
    .empty = Send a friend the link to a run. When they send one back, open it, and you are in a table together.
    .unnamed = Friend
    .namesake = { $name } ({ $number })
    .you = You
    .place = { $place }. { $name }
    .own-place = Place { $place } of { $count }
    .leads = { $name } leads
    .you-lead = You lead your friends.
    .passed = You passed { $names }.
    .passed-many = Friends passed: { $count }.
    .next = Next: { $name }, { $result }.
    .race = Friends. Choose one to race.
    .race-one = Race { $name }
    .table = Table
    .tables = Tables
    .from = From { $name }
    .signs-as = Their own name: { $name }
    .runs = Friends' runs
    .filed = New runs from friends: { $count }
    .nothing-new = Your tables have that, or better, already.
    .left-out = Links left out: { $count }, since { $reason }.
    .removed = Removed
    .lead-shared = You share first place.
share-table = Share the table
paste-chat = Paste a link or a chat
remove-friend = Remove
    .question = The runs of { $name } go from all your tables.
forget-days = Forget old days
    .question = Your friends' dailies from before { $date } go, to make room. Your own stay.
week = Week
    .this = This week
    .from = From
    .about = Places in each daily add up. The lowest sum leads.
    .empty = Nobody has played a daily in this week.
    .played = Played { $count } of { $most }
    .dailies = Its dailies

## The party

party = Party
    .value = 2 to 4 players
    .how-to-join = To join, press a pad button, an arrow, { $wasd } or { $ijkl }. Any seat can go to a bot.
    .how-to-join-by-touch = The Touch seat is yours: swipe to steer. Any other can go to a bot, or to a friend with a pad.
    .too-few = A party needs two players. Give a seat to a bot, or to a friend.
start = Start
    .players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
    .failed = Cannot start: { $reason }.
seat = Seat { $number }
    .empty = Empty
    .mouse = Mouse
    .touch = Touch
    .pad = Pad
    .bot = { $name } bot
    .guest = Guest bot { $number }
    .anyone = Mouse or keys
# A bot from outside the game, which the command line has brought.
guest-missed = Guest bot { $number } missed a move. The terminal says why.
party-board = Board
wins-needed = Wins needed
next-round = Next round
rematch = Rematch
change-players = Change players
player = Player { $number }
    .short = P{ $number }
bot-greedy = Greedy
bot-careful = Careful
bot-hunter = Hunter
bot-champion = Champion
bot-perfect = Perfect
# A name for the bot of each player. Four share a phone's width, so five letters are the most.
bot-name = { $number ->
    [1] Dash
    [2] Ziggy
    [3] Fang
    [4] Pip
    [5] Twirl
    [6] Sly
    [7] Loop
   *[8] Coco
}

## Online. The server is a relay, which passes messages between the players of a room.

together = Together
    .value = Here or online
    .party = Two to four on this device
    .online = Each on their own device
online = Online
    .no-relay = A room on the internet needs a server, and Coil runs none. Without one, you can host on your network, join a friend’s room, or play a party here.
    .no-relay-on-page = This page has no server, so it cannot make rooms. You can open a friend’s link, play a party here, or host on your Wi-Fi from Coil for the desktop.
make-room = Make a room
    .note = Then send its link
host-here = Host on this network
    .note = For everyone on the same Wi-Fi
join-room = Join a room
    .note = With a code or a link
    .how = Type the room’s code, or paste its link.
    .go = Join
    .paste = Paste
    .too-short = A code has 8 or 12 letters.
no-relay-for-code = That code needs a server, and this copy has none. Ask for the link.
open-link = Open a friend’s link
    .note = Copy it, then choose this
last-room = Back to your last room
change-code = Change the code
relay = Server
    .note = Type its address, if you have one
    .how = Type the server’s address, such as coil.example.org.
room = Room
    .connecting = Connecting…
    .reconnecting = Reconnecting…
    .with = Here: { $names }
    .you = You
    .host = Host
    .wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
    .here = On this device
    .waiting = Waiting for { $names }.
    .playing = A round is under way. You play in the next.
    .too-few = A round needs two players. Invite a friend, or give a seat to a bot.
    .ready = Ready
    .not-ready = Wait for me
    .are-ready = Ready: { $names }.
    .want-rematch = Asking for a rematch: { $names }.
    .starts-when-ready = It starts when everyone is ready.
    .start-without = Start without them
    .players = Players
host-away = The host is away
    .about = You are in the right room. It opens as soon as the host is back.
    .wait = Wait here
    .take-over = Be the host yourself
remove-member = Remove from the room
    .question = Remove this player’s device? It cannot come back to this room.
invite = Invite
    .copy = Share the link
    .scan = Send it, or let a phone scan the square.
    .no-page = There is no page for phones here. Friends paste the link into their own Coil.
own-name = Name
    .ask = What should your friends call you?
    .yours = Your name
# Names to offer a player who has none, each a single word of at most 10 letters. Any number will do.
made-up-names = Otter Badger Puffin Gecko Lynx Heron Panda Koala Ferret Walrus Toucan Lemur Marmot Wombat Magpie Yak Newt Finch Llama Moth
own-skin = Skin
companion = Second player
    .no-place = The room has no place for a second player.
leave-room = Leave the room
to-room = Back to the room
try-again = Try again
came = { $name } has joined.
went = { $name } has left.
watching =
    .late = You are watching, and play from the next round.
    .out = You were away, and are out of this round. You play in the next.
stalling = Waiting for the connection of { $name }…
stalled = { $name } is out of the round, because their connection stalled.
round-goes-on = The round goes on
round-void = The round is void, since the players’ games did not agree.
round-abandoned = Everyone has left the round.
round-cut-off = The connection broke off in the last round.
hint-menu = Menu
trouble = Not connected
    .no-room = There is no room { $code }. Check the code, or ask your friend to open the room again.
    .full = The room is full. Try again when someone has left.
    .version = The room has a different version of Coil. Everyone should update, or reload the page.
    .unreachable = The server at { $relay } does not answer. Check the address and your network.
    .busy = The server has no space for another room. Try again later.
    .tries = There were too many tries from your address. Wait a minute.
    .idle = The room has closed, since nobody was playing. Try again to open it where you left off.
    .replaced = You have joined this room from another tab or window.
    .limit = The server has cut this device off for sending too much.
    .insecure = This secure page cannot reach the server. Browsers allow it only one with wss://. Open the host’s own link.
    .no-network = This computer is on no home network. Connect it to one first.
    .cannot-host = Cannot host at { $address }: { $reason }.
    .lost = The connection is lost, here or at the server. Your match is kept, and Coil keeps trying.
    .removed = The host has removed you from this room.
    .newer = The room has a newer version of Coil. Update yours, or reload the page.
    .older = The room has an older version of Coil. Its players should update, or reload the page.
    .twists = The room has a different version of Coil, with other twists. Everyone needs the same program.
    .protocol = The server is for another version of Coil. Update the game, or ask whoever runs the server to update it.
bad-relay = `{ $address }` is no server’s address, which starts with ws:// or wss://
bad-room = the link must name a room, in at most { $most } characters
rules-too-large = the rules are too large to play online; the most is { $most } KiB, packed

## During a run

start-by-button = Press a button to start
start-by-swipe = Swipe to start
start-by-turns = One press, one step
start-by-drag = Drag, or press a direction
start-by-direction = Press a direction to start
start-bird = Press A and B
    .or-key = Press A and B, or { $key }
    .or-panel = Press A and B, or the panel
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = { $count } ahead
ghost-level = Tied
ghost-behind = { $count } behind
paused = Paused
resume = Resume
end-run = End the run
# Four cards share a phone's width. $sign is + or −, and $gap is seconds or a time.
attempt = Attempt
full-board = Full
split-gap = { $sign }{ $gap }

## The line of hints. A phone fits three, each after its key, so keep them short.

hint-choose = Choose
hint-select = Select
hint-play = Play
hint-back = Back
hint-cancel = Cancel
hint-steer = Steer
hint-turn = Turn
hint-fly = Fly
hint-pause = Pause
hint-restart = Restart
hint-end = End
hint-skip = Skip
hint-paint = Paint
hint-tools = Tools
hint-try = Try
hint-edit = Edit
hint-again = Again
hint-speed = Speed
hint-seek = Seek
hint-path = Path, step
gesture-tap = Tap
gesture-click = Click
gesture-swipe = Swipe
gesture-drag = Drag

## The result

# Under the main button, up to four buttons share a phone's width. Each has two lines of about
# twelve letters, or of six in Chinese and Japanese.
game-over = Game over
you-win = You win
new-record = New record
own-best = Your best is { $result }
    .beaten = Beats your old best of { $result }
a-draw = A draw
wins-round = { $player } wins
wins-match = { $player } wins the match
story-wall = Hit the wall after { $time }
story-pillar = Hit a pillar after { $time }
story-itself = Bit itself after { $time }
story-died = Died after { $time }
crowd =
    .story = Ran into { $name } after { $time }
    .result = Best rank: { $rank } of { $snakes }. Kills: { $kills }
    .your-kill = You cut off { $name }!
    .your-death = You ran into { $name }.
    .rank = Rank { $rank }
    .among = In the top { $count }
    .needs-room = it needs a board of at least 24 by 24, with 40 cells of floor for each of `crowd.rivals`
story-by =
    .shell = Hit a shell after { $time }
    .crate = Hit a crate after { $time }
    .lock = Hit a lock after { $time }
    .skin = Hit its old skin after { $time }
    .flood = Drowned after { $time }
    .mine = Blown up after { $time }
    .poison = Poisoned after { $time }
    .hunger = Starved after { $time }
crash =
    .wall = { $name } hit the wall.
    .itself = { $name } bit their own snake.
    .body = { $name } ran into { $other }.
    .head = { $name } met { $other } head-on.
    .other = { $name } is out.
crash-by =
    .left = { $name } dropped out.
    .shell = { $name } hit a shell.
    .crate = { $name } hit a crate.
    .lock = { $name } hit a lock.
    .skin = { $name } hit an old skin.
    .flood = { $name } drowned.
    .mine = { $name } was blown up.
    .poison = { $name } was poisoned.
    .hunger = { $name } starved.
    .hazard = { $name } stayed too long at the edge.
story-goal = Reached the goal after { $time }
story-exit = Reached the exit after { $time }
story-solved = Solved
story-unsolved = Not solved
story-filled = Filled the board after { $time }
story-time = Time ran out after { $time }
story-ended = Ended after { $time }
race-won = You win, { $own } to { $ghost }
race-tied = A tie, { $own } to { $ghost }
race-lost = The ghost wins, { $own } to { $ghost }
sets-no-record = { $mark } run, so it sets no record
counts-as-slowed = Counts among the runs at { $percent }% speed
# $medal is Bronze, Silver or Gold.
medal-won = { $medal } is yours
medal-near = { $count } more for { $medal }
    .by-time = { seconds } too slow for { $medal }
    .in-turns = { turns } too many for { $medal }
    .unfinished = Finish in { $time } for { $medal }
play-again = Play again
rewind = Rewind
    .value = Practise the last moments
    .party = Take the round back
watch-replay = Watch the replay

## The journey

turns = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}
journey = Journey
    .stars = { $count } of { $most } stars
    .world = World
    .target = { $count } stars in { $mark }
    .puzzle = A puzzle. { $target }
    .timed = Against the clock. { $target }
    .locked = Win or skip the level before it.
    .map = Map
    .next-world = Next world
    .finished = That was the last level. Well played!
    .one-of = { $number } of { $count }
    .skipped = Skipped
next-level = Next level
skip-level = Skip
solution = Solution
    .try = Try it now
    .ended = That is one way to win
watch-solution = Watch a solution
first-to = First to { $goal }
stuck = No way on.
    .undo = Undo a turn.
puzzle-hint =
    .undo = Hint: undo { $turns }
    .coming = Thinking…
    .unknown = No hint was found.
    .impossible = This puzzle cannot be won.

## The levels' names. Each hints at its idea, and has one line of a phone.

level-first-bite = First bite
level-hedgerows = Hedgerows
level-take-your-time = Take your time
level-while-you-are-small = While you are small
level-garden-gate = Garden gate
level-two-keys = Two keys
level-knot = Knot
level-apple-thief = Apple thief
level-whirlpool = Whirlpool
level-same-way-out = Same way out
level-undertow = Undertow
level-no-way-back = No way back
level-round-the-world = Round the world
level-eddies = Eddies
level-blocked-drain = Blocked drain
level-high-tide = High tide
level-heave = Heave
level-deliveries = Deliveries
level-round-the-corner = Round the corner
level-lights-out = Lights out
level-wrong-pad = Wrong pad
level-night-shift = Night shift
level-parcel-post = Parcel post
level-night-hunt = Night hunt
level-about-face = About face
level-pendulum = Pendulum
level-thin-ice = Thin ice
level-figure-skating = Figure skating
level-icicles = Icicles
level-ski-lift = Ski lift
level-one-stroke = One stroke
level-ice-duel = Ice duel
level-twin-flames = Twin flames
level-odd-couple = Odd couple
level-short-fuse = Short fuse
level-bellows = Bellows
level-furnace = Furnace
level-full-house = Full house
level-masterpiece = Masterpiece
level-dragons = Dragons

## Tiles. `.about` is the rule on the ready screen, or else a line of help in the editor.

tile-floor = Floor
    .about = Rubs out tiles and rivals.
tile-wall = Wall
tile-food = Food
tile-exit = Exit
    .about = Eat what is laid out, then take the exit.
tile-key = Key
tile-door = Door
    .about = Take every key to open the doors.
tile-crate = Crate
    .about = Push a crate onto every pad.
tile-pad = Pad
tile-portal = Portal
    .about = Enter one, and go on from its twin.
tile-one-way = One way
    .about = Never go against an arrow.
tile-snake = Snake
    .about = Draw it from tail to head.
tile-rival = Rival
    .about = A snake that a bot steers.

## The editor

create = Create
    .value = Your own levels
my-levels = My levels
    .empty = What you make, open or are sent is kept here.
    .unnamed = Level { $number }
    .copy-of = { $level } copy
    .kept = It is in My levels.
    .deleted = Deleted.
    .full = There is room for { $most } levels. Save one as a file, and delete it.
    .received = Received
    .mode-files = Mode files
    .forked = Another window has changed this level. Yours goes on as { $level }.
    .medals-gone = Its medals do not fit these rules. Undo brings them back.
new-level = New level
open-file = Open a file
arrived = Your files
    .about = What is kept is in My levels. Choose a file to open it.
    .kept = Kept
    .kept-already = Already here
    .not-kept = Not kept
edit = Edit
edit-copy = Edit a copy
keep-level = Keep
rename-level = Rename
copy-level = Make a copy
delete-level = Delete
undo-delete = Undo the delete
save-file = Save as a file
# Rules, Share and Try it are buttons that share a phone's width.
level-rules = Rules
share-level = Share
    .about = The whole level is in it, so it needs no server.
    .as-link = Share its link
    .as-code = Share its code
try-level = Try it
back-to-editor = Back to the editor
back-to-level = Back to the level
# `.letters` are the keys on the screen, for a pad or a finger.
level-name = Name
    .done = Done
    .erase = Erase
    .letters = abcdefghijklmnopqrstuvwxyz1234567890
tool-pen = Pen
tool-line = Line
tool-box = Box
tool-fill = Fill
tool-zoom = Zoom
    .about = Press to zoom in or out, and drag to move.
tool-mirror = Mirror
    .about = Paints the other side too.
    .left_right = Left and right
    .top_bottom = Top and bottom
    .both = Both ways
# These stand above the board, and have two lines of a phone.
problem =
    .lone-portal = A portal has no twin.
    .sealed = No snake can get to what is marked.
    .no-key = A door with no key is open from the start.
    .stuck-crate = A crate cannot be pushed.
    .no-crate = There are more pads than crates to push.
proof =
    .solved = Solvable in { $turns }
    .can-be-won = It can be won
    .impossible = It cannot be won
    .searching = Looking for a way to win
    .unknown = Too many ways to check. Try it yourself.
    .no-goal = With no exit or goal, it is played for points.
    .has-rivals = With rivals, only playing it can tell.
    .nothing-to-draw = This game has no board to draw on. See Rules.

## Other games' levels: what had to change, and why one is refused

import-bent = The snake is bent, since a straight one does not fit.
import-starts = Only the first of its { $count } starts is used.
import-wraps = The outer wall is gone and the edges wrap, as with nSnake's teleport setting.
import-sealed = Floor cells that are out of reach get no food: { $count }.
import-warp = The teleporters marked { $warp } are now a pair of portals, of one cell each.
    .now-two-way = The teleporters marked { $warp } are now a pair of portals, of one cell each, that lead both ways.
    .dropped = A teleporter marked { $warp } is now floor, since it has no twin or the level has too many.
import-character = { $character } is in no level of GNOME Nibbles, and an nSnake level has its map after a line `start`
import-ragged = this row is { $count } wide, but the first is { $width }
import-size = the level is { $width } by { $height }; each side must be 4 to 256
import-no-start = the level has no start for a snake
import-no-map = the level has no map between the lines `start` and `end`
import-no-room = a snake has no room at the start, { $cell }

## Replays

replays = Replays
    .about = Watch a run again, race its ghost, or send it to a friend.
last-run = Last run
paste = Paste a link or code
opening-replay = Opening the replay
    .progress = { $percent }% so far
challenge = Challenge
    .about = { $mode }, in { $time }. Can you beat it?
    .marks = This run is marked: { $marks }.
challenges = Challenges
    .about = The replays and mixes that you have been sent.
race-ghost = Race its ghost
# Three of these buttons share a phone's width with four more.
viewer-back = Back
viewer-play = Play
viewer-again = Again
viewer-take-over = Play from here
viewer-show-path = Path
viewer-hide-path = Hide
viewer-step = Step { $number }
viewer-missed-move = missed the move
replay-ended = The replay has ended
autopilot-ended = The bot's run has ended

## Records

records = Records
    .totals = { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and { $time } of play.
    .with-longest = { $totals } Longest snake: { $length }.
    .empty = Your ten best runs of each mode will stand here.
    .gone = This table is gone
    .streak = Streak: { days }
    .of-days = Your best run of each day.
    .entry = Length { $length }, time { $time }
    .board = { $width }×{ $height }, { $step } a step
    .layout = layout { $number }
    .attempts = Attempts: { $count }
    .splits = Best time to a score of { $splits }
    .small-board = Small board
    .large-board = Large board
    .latest = Your latest runs
delete-table = Delete this table
    .question = Its best runs, their replays, and its medal or stars go for good. Your totals stay.
matches = Matches
    .about = Your last { $most } matches, here and online.
match = This match
    .last = Last match
    .unfinished = No winner yet
    .unfinished-round = An unfinished round
    .gone = This match is gone
    .rounds = Watch or share a round
    .round = Round { $number }
    .no-replay = No replay here
    .share = Share this round
later-days = Later days
earlier-days = Earlier days
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
# From Monday.
weekday = { $day ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}

## Skins and foods

looks = Looks
    .value = Skins and foods
    .skins = Skins
    .foods = Foods
    .locked = Locked
    .plain = This theme keeps its plain look.
    .earned = New in Looks: { $names }
# What earns one, and how far the player has come.
goal =
    .points = Score points in any runs: { $done } of { $needed }
    .length = Grow a long snake: { $done } of { $needed }
    .dailies = Play dailies: { $done } of { $needed }
    .medals = Modes with { $medal }: { $done } of { $needed }
    .stars = Stars of the journey: { $done } of { $needed }
skin-native = Native
skin-tiger = Tiger
skin-river = River
skin-ladybird = Ladybird
skin-candy = Candy
skin-racer = Racer
skin-patchwork = Patchwork
skin-neon = Neon
skin-peacock = Peacock
skin-royal = Royal
skin-blossom = Blossom
skin-coral = Coral
skin-firefly = Firefly
skin-glacier = Glacier
skin-phoenix = Phoenix
food-apple = Apple
food-cherries = Cherries
food-orange = Orange
food-strawberry = Strawberry
food-grapes = Grapes
food-cheese = Cheese
food-melon = Melon
food-doughnut = Doughnut

## Settings

settings = Settings
language = Language
sound = Sound
    .off = Sound off
    .on = Sound on
music = Music
mute = Mute
fullscreen = Fullscreen
theme = Theme
    .of-mode = Mode's own
reduced-motion = Reduced motion
game-speed = Game speed
    .note = Has its own records
two-buttons = Two buttons
    .note = Turn left, turn right
screen-arrows = Screen arrows
show-splits = Splits
    .note = Against your best
    .new = New: your best time to 10 points stands by the board. Beat it!
show-presses = Show presses
rumble = Rumble
export = Export
    .value = Everything, as one file
    .left-out = Not in the backup: { $reason }.
import = Import
    .value = From a backup
    .from-browser = Played in the browser? Export there, and import here.
    .from-link = A backup in a link
    .runs = Runs
    .levels = Levels
    .themes = Themes
    .damaged = A part of it cannot be read.
    .add = Add it
    .add-with-settings = Add it with its settings
    .keeps-settings = Your settings stay
    .replaces-settings = They replace yours
    .done = Imported
    .done-in-part = Imported in part
    .left-out = Left out, because { $reason }. { $what }.
    .unsaved = It cannot be saved yet, so keep the file.
undo-import = Undo the import
    .until = Until you play or quit
    .done = The import is undone.
    .too-late = The records have changed since, so the import stays.
leave-frame = Here this browser forgets your records.

theme-meadow = Meadow
theme-contrast = Contrast
theme-lagoon = Lagoon
theme-orchard = Orchard
theme-dusk = Dusk
theme-frost = Frost
theme-orchid = Orchid
theme-ember = Ember
theme-beach = Beach
theme-spring = Spring
theme-terminal = Terminal
theme-track = Track
theme-graph = Graph
theme-sand = Sand
theme-panel = Panel

## Keys and buttons

controls = Keys and buttons
    .about = Select an action, then press its new key or button. Back cancels.
    .binding = { $keys }  ·  pad { $button }
    .listening = Press a key or button
    .pad-button = Pad { $button }
    .traded = { $control } was in use for { $other }, so { $other } and { $action } have traded.
reset-controls = Reset all
    .done = Keys and buttons are back to their defaults.
    .question = Every key and button that you have chosen goes back to its default.
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-confirm = Confirm
action-back = Back
action-pause = Pause
action-restart = Restart
action-mute = Mute
action-undo = Undo
action-hint = Hint

arrow-keys = Arrows
d-pad = D-pad
# As they are printed on this language's keyboards. `.Numpad` stands before a digit or a sign.
key =
    .Up = Up
    .Down = Down
    .Left = Left
    .Right = Right
    .Enter = Enter
    .Escape = Esc
    .Space = Space
    .Tab = Tab
    .Backspace = Backspace
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .PageUp = Page Up
    .PageDown = Page Down
    .CapsLock = Caps Lock
    .ShiftLeft = Left Shift
    .ShiftRight = Right Shift
    .ControlLeft = Left Ctrl
    .ControlRight = Right Ctrl
    .AltLeft = Alt
    .AltRight = Right Alt
    .Numpad = Num { $key }

## For screen readers and the window's title

status =
    .title = Title
    .ready = Ready
    .countdown = Get ready
    .playing = Playing. Score { $score }
    .ended = { $ending }. Score { $score }
    .watching = Watching. Score { $score }
    .watched = Watching. Score { $score }. The run has ended
    .window = Coil: { $state }

## Notices. A $reason is one of the reasons further down.

pad-lost = The pad is disconnected.
    .shared = A pad is disconnected.
    .of-player = Player { $number }'s pad is disconnected.
copied = Copied. Paste it to a friend.
no-clipboard = There is no clipboard here, so it is printed in the terminal.
clipboard-empty = The clipboard holds no text. Copy a link or code first.
nothing-pasted = Nothing was pasted. Copy a link or code first.
downloaded = Look for { $detail } among your downloads.
unreadable-drop = the browser cannot read { $file }
needs-gesture = The browser asks for a key, a click or a tap here.
cannot-open = Cannot open that: { $reason }
cannot-copy = Cannot copy that: { $reason }.
cannot-continue = Cannot continue: { $reason }.
cannot-export = Cannot export: { $reason }.
cannot-save = Cannot save: { $reason }. You can play on.
saving-works = Saving works again.
finished-elsewhere = That run has been continued or ended in another window.
not-kept = Not kept: { $reason }.
exported = Exported to { $file }
how-to-import = Drop a backup on this window, or put it in { $folder }
dialog =
    .is-open = A file dialog is open already.
    .cancelled = No file was chosen.
    .missing = This system has no file dialog. Drop a file on this window.
stored-newer = { $file } is from a newer Coil. It is left untouched, so changes last only until you quit.
stored-unreadable = { $file } could not be read. It is kept as { $aside }.
stored-repaired = Part of { $file } could not be read. The rest is in use, and the whole is kept as { $aside }.
own-file-unread = { $reason }. The file is left as it is.
rules-reloaded = Restarted with the saved rules.
rules-stay = { $reason }. The last good rules stay.
theme-stays = { $reason }. The last good theme stays.
bad-seed = The seed must be a whole number from 0 to { $most }.
no-language = { $language } could not be downloaded. Choose it again when you are online.
trying-translation = This translation is in use until you leave.

## Reasons. Each goes inside a sentence, so it has no full stop.

disk-full = the disk is full
folder-read-only = the data folder is read-only
folder-locked = another window of Coil is stuck
no-home-folder = there is no home folder; use --data-dir
folder-unusable = the data folder is not usable ({ $reason })
browser-storage-full = the browser's storage is full
browser-storage-blocked = the browser's storage is blocked
no-room =
    .storage = the storage has no room for more
    .levels = My levels has room for { $most } levels
    .challenges = there is room for { $most } challenges
    .matches = there is room for { $most } matches
    .friends = there is room for { $most } friends
    .friends-runs = friends have room for { $most } runs or 600 kB; in Friends, forget old days or remove someone
folder-at-limit = { $folder }/ has room for { $most } files
too-many-files = open at most { $most } files at once
cannot-read = cannot read { $file }: { $reason }
io-not-found = there is no such file
io-denied = permission is denied
io-is-folder = it is a folder
io-not-folder = a file is in the place of a folder
io-other = system error { $code }
no-such-mode = there is no mode `{ $name }`; did you mean `{ $nearest }`?
no-such-theme = there is no theme `{ $name }`; did you mean `{ $nearest }`?
no-such-language = there is no language `{ $name }`; choose from { $tags }
unknown-kind-of-play = this Coil does not know that kind of play
for-one-player = { $mode } is for one player
too-many-snakes = a board takes at most { $most } snakes
no-room-for-snakes = the board of { $mode } has no room for { $count } snakes
backup-too-large = the backup is larger than the limit of 64 MiB
backup-newer = the backup is from a newer Coil; update Coil
backup-unreadable = this is no whole backup of Coil; make one with Export, in Settings
replay-no-code = this is not a Coil replay: a code starts with "{ $prefix }"
replay-damaged = the replay is cut short or altered; copy the whole of it again
replay-newer = the replay has format { $version }, from a newer Coil; update Coil to play it
replay-too-large = the replay is larger than the limit of 1 MiB
chat-too-large = the text is larger than the limit of 1 MiB or { $most } links; paste a part of it
replay-too-long = the replay is longer than the limit of { $most } steps
replay-rules = the replay's rules
level-in-link = the level's rules
    .damaged = the level is cut short or altered; copy the whole of it again
    .newer = the level has format { $version }, from a newer Coil; update Coil to open it
    .too-large = the level is larger than the limit of 1 MiB

## What is wrong with a file. Text in `backticks` or "quotes" is typed into it, so it stays English.

file-error = { $file }: { $reason }
    .on-line = { $file }, line { $line }: { $reason }
    .in-column = { $file }, line { $line }, column { $column }: { $reason }
file-too-large = the file is larger than the limit of 1 MiB
file-not-text = this is not UTF-8 text; save it as UTF-8
file-binary = this is not a text file, so Coil cannot open it
file-empty = the file is empty or sets no key; a mode needs at least one, such as `name`
file-misnamed = save it as plain text, with a name that ends in .toml
file-past-limit = only the first { $most } of the { $count } files in { $folder }/ are read
file-newer = `format` is { $version }, but this Coil reads up to { $newest }; update Coil
ftl-misnamed = name it after its language, as in it.ftl or pt-PT.ftl
ftl-invalid = this is not valid Fluent
ftl-too-deep = it has too many brackets inside each other

toml-invalid = this is not valid TOML: { $reason }
toml-check-line = check the line's quotes, brackets and equals sign
toml-twice = this key or table is given twice
toml-unclosed = the text that opens here needs { $quotes } at its end
toml-many-lines = text of several lines needs three quotes at each end: { $key } = """ before its first line, and """ after its last
toml-write = write { $key } = { $value }
toml-quote-name = write the name in quotes, as "{ $name }"
toml-no-break-space = the line has a no-break space; type an ordinary one in its place
toml-curly-quotes = the line has curly quotes; use straight ones
toml-fenced = remove the ``` lines around it

key-unknown = unknown key `{ $key }`; did you mean `{ $nearest }`?
key-must-be = `{ $key }` must be { $wanted }
key-must-be-not = `{ $key }` must be { $wanted }, not { $found }
key-must-be-table = `{ $key }` must be a table, as in [{ $key }]
wanted-value = a TOML value
wanted-word = one of { $words }
wanted-number = a whole number from { $least } to { $most }
wanted-flag = true or false
wanted-text = text in quotes
wanted-colour = a colour such as "#a6e85c"
wanted-cell = a cell such as [4, 7]
wanted-list = a list in which each item is { $wanted }

rule-needs = `{ $key }` can be { $value } only with `{ $needed }`
rule-too-much-food = `food.count` must be at most { $cells }, the number of cells
rule-medal-points = `{ $key }` must be more points than `{ $other }`
rule-medal-seconds = `{ $key }` must be fewer seconds than `{ $other }`
rule-medal-turns = `{ $key }` must be fewer turns than `{ $other }`
rule-solution = `play.solution` must have U, D, L, R or '.' for each tick
rule-map-disagrees = `{ $key }` is { $given }, but the map makes it { $drawn }; leave it out
rule-unknown-option = `play.options` names the unknown key `{ $key }`; did you mean `{ $nearest }`?
rule-twists-in-file = `twists` can be set only in the file
rule-twists-need-snakes = `twists` needs `game = "snake"`
rule-twist-is-off = the twist `{ $name }` is not on; add "{ $name }" to `twists`, or delete its settings
rule-twists-clash = `twists` cannot have both `{ $first }` and `{ $second }`: { $reason }
rule-twist-lacks-room = the board has no room for the twist `{ $name }`
rule-twist-objects = the twist `{ $name }` cannot be played here: { $reason }
rule-twist-needs = the twist `{ $name }` needs `{ $needed }`; add that to `twists`
rule-coiled-board = `start.coiled` needs a square board whose side is odd, and at least { $least }
rule-coiled-twist = `start.coiled` cannot go with a twist that places the snakes
rule-coiled-misplaced = `start.coiled` may put a snake at { $place }
rule-too-many-bots = `play.bots` must be less than the number of snakes
clash-shed-trails = a tail that never moves leaves no skin behind
clash-battlesnake-hunger = Battlesnake has a hunger of its own
clash-needs-clock = it needs a clock, and `play.turns` has none
clash-dash-battlesnake = Battlesnake moves each snake once a turn
clash-crowd-battlesnake = Battlesnake has no snakes but the players’
clash-crowd-dark = in the dark, the rivals would see further than you
clash-crowd-mirror = a twin would be out of view
clash-crowd-remains = a crowd leaves remains of its own, and gives one life
clash-crowd-trails = so many trails would fill the board at once
clash-crowd-walls = the rivals’ meals would wall up the board
clash-crowd-mines = the rivals’ meals would cover the board with mines
rule-unknown-twist = `twists` names `{ $name }`, a twist that this program lacks; did you mean `{ $nearest }`? If not, update Coil
rule-foreign-twist = `twists` names `{ $name }`, a twist that this program lacks; open it in the program that has that twist
rule-snake-count = `start.snakes` must list 1 to { $most } snakes, not { $count }
rule-snake-short = `start.snakes` must give each snake a length of at least 2 cells
rule-snake-broken = `start.snakes` has { $first } next to { $second }, but a body's cells must be neighbours
rule-snakes-misplaced = `start.snakes` puts a snake at { $place }; choose free floor cells
rule-snake-misplaced = `{ $key }` puts the snake at { $place }; choose a `snake.head`, `snake.heading` and `snake.length` that fit on the floor
rule-food-misplaced = `start.food` puts food at { $place }; choose a free floor cell
place-off-board = { $cell }, off the board, which runs from [0, 0] to { $last }
place-on-wall = { $cell }, on a wall
place-on-snake = { $cell }, on a snake
place-on-food = { $cell }, on other food
place-on-tile = { $cell }, on a tile that is taken
map-advice = use '.' for floor and '#' for wall, or one of the tiles * k K b o E ^ v < > and 1 to 9
map-spaces = `board.map` has spaces for floor; { map-advice }
map-space = `board.map` has a space in row { $row }; { map-advice }
map-character = `board.map` has { $character } in row { $row }; { map-advice }
map-portal = `board.map` has { $count } of portal { $digit }; each digit stands twice or not at all
map-ragged = `board.map` has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
} in row { $row } but { $width } in row 1; rows must be the same length
map-size = `board.map` is { $width } by { $height }; each side must be 4 to 256

## The page around the game. It reads these before the game has arrived, so each is one plain line.

page-description = Snake with a daily board, replays, ghost races and a party for four.
page-canvas = Coil. Use the arrow keys and Enter.
page-loading = Loading
page-reload = Reload
page-done = Done
page-copy = Copy
page-needs-script = Coil needs JavaScript.
page-needs-webgl = Coil needs WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration, or try another browser.
page-graphics-lost = The browser took the graphics away, so the game is paused. Reload to continue your run.
page-crashed = Coil has stopped because of an error. Reload to go on.
page-download-failed = Coil could not be downloaded. Check the connection, and reload.
page-cannot-start = Coil could not start: { $detail }
page-copy-this = Copy this, and send it to a friend.
page-paste-here = Paste a link or code.
page-frame-forgets = Inside another site, this browser forgets your records and levels when it closes. Coil's own page keeps them, and takes along what you have here.
page-own-address = Open Coil's own page
page-stay = Play here
