### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = Deutsch
number-group-separator = .
number-decimal-separator = ,
number-grouped-from = 1000
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }
percent = { $number } %
seconds = { $number } s
milliseconds = { $number } ms
exact-seconds = { $whole },{ $fraction } s
stopwatch = { $clock },{ $tenths }
list-comma = { $first }, { $second }
list-and = { $first } und { $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
list-lines = { $first }{ "\u000A" }{ $second }
labelled = { $label }: { $value }

## Used in many places

on = An
off = Aus
in-use = Aktiv
as-system = Wie System
play = Spielen
watch = Zuschauen
cancel = Abbrechen
open = Öffnen
done = Fertig
not-now = Jetzt nicht
restart = Neu starten
main-menu = Hauptmenü
quit = Beenden
best = Rekord { $result }
to-beat = Ziel { $result }
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
score-when-slowed = { $score } bei { $percent } % Tempo
race-best = Gegen den Rekord
copy-link = Link teilen
copy-code = Code teilen
mark-practice = Training
mark-piloted = Bot
mark-tweaked = Verändert
mark-slowed = { $percent } % Tempo
mark-hints = Tipps: { $count }

## The title

continue = Fortsetzen
    .run = { $mode }, { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
    .party = Party, { $tally }
    .journey = Reise, { $level }
unfinished = Offene Läufe
    .one = Offener Lauf
    .none = Kein Lauf ist offen.
    .end-oldest = Ältesten beenden?
    .many = Offene Läufe: { $count }.
    .ending = Beendest du ihn, zählt sein jetziger Stand.
    .short = Offen
    .continue = Weiterspielen

## Modes

modes = Modi
    .broken = Fehlerhaft
    .gone = Diesen Modus gibt es nicht mehr
    .autopilot = Einem Bot zusehen
    .twist = Klassisch, mit einer Sonderregel von { $author }.
    .value = Labyrinthe und mehr
    .basics = Grundformen
    .mazes = Labyrinthe
    .tributes = Hommagen
    .own = Deine eigenen
    .no-medals = So gibt es keine Medaillen
    .recent = Zuletzt gespielt
    .try-next = Probier das als Nächstes
reset-options = Standard wählen
delete-mode = Modus löschen
    .confirm = Erneut wählen
    .done = Gelöscht. Die Rekorde bleiben erhalten.
    .failed = Löschen nicht möglich: { $reason }.

mode-classic = Klassisch
    .about = Friss, wachse und halte dich von Wänden und deinem Schwanz fern.
    .short = Nur du und Futter
mode-wrap = Grenzenlos
    .about = Keine Wände: auf einer Seite raus, auf der anderen wieder rein.
mode-garden = Garten
    .about = Labyrinth 1 von 5. Vier Beete wollen umkurvt werden.
mode-crossroads = Kreuzung
    .about = Labyrinth 2 von 5. Vier Alleen und Tore zur anderen Seite.
mode-rooms = Zimmer
    .about = Labyrinth 3 von 5. Vier Zimmer, ein Flur. Merk dir, wo du schon durch bist.
mode-spiral = Spirale
    .about = Labyrinth 4 von 5. Der Eingang ist auch der Ausgang.
mode-gauntlet = Feuerprobe
    .about = Labyrinth 5 von 5. Enge Gassen, und jeder Bissen macht schneller.
mode-console = Konsole
    .about = Der Klassiker aus der Textkonsole. Achtung, es geht von selbst los!
mode-sprint = Sprint
    .about = 25 Happen gegen die Uhr. Selbst die Schwanzspitze ist tödlich.
mode-lattice = Gitter
    .about = Futter kommt und geht. Du wächst, sobald der Happen hinten ankommt.
mode-roam = Streifzug
    .about = Ein Spielzeug ohne Futter und Tod. Allein gelassen zieht sie am Rand ihre Runden.
mode-bird = Crashy Bird
    .about = 25 Lämpchen, zwei Tasten. A fliegt hoch, B runter.
mode-battlesnake = Battlesnake
    .about = Das Duell der Bots. Friss rechtzeitig und überlebe am längsten.
mode-battlesnake-royale = Royale
    .about = Battlesnake auf schrumpfendem Feld. Die Ränder zehren an deiner Kraft.
mode-battlesnake-constrictor = Würger
    .about = Battlesnake ohne Futter. Jede Schlange wächst mit jedem Zug.
mode-battlesnake-wrapped = Randlos
    .about = Battlesnake ohne Wände. An einem Rand hinaus, am anderen herein.
unnamed-mode = Ohne Namen
mode-custom = Eigenes Spiel
    .about = Hier machst du die Regeln.
mode-feast = Tagesspiel: Festmahl
    .about = Sieben Happen auf einmal.
mode-pocket = Tagesspiel: Mini
    .about = So klein, dass du das Feld füllen kannst.
mode-portals = Tagesspiel: Portale
    .about = Ein schmales Feld mit offenen Rändern.
mode-rush = Tagesspiel: Rausch
    .about = Jeder Bissen macht dich schneller.
mode-fleeting = Tagesspiel: Flüchtig
    .about = Ständig neues Futter, doch nie für lange.
mode-two-headed = Tagesspiel: Doppelkopf
    .about = Lenke rückwärts, und der Schwanz führt.
mode-pillars = Tagesspiel: Säulen
    .about = Eine Halle voller Säulen.
mode-minute = Tagesspiel: Eine Minute
    .about = Friss, so viel du kannst, bevor die Zeit abläuft.
mode-digestion = Tagesspiel: Verdauung
    .about = Du wächst erst, wenn der Happen hinten ankommt.

mode-walls = Mauern
    .about = Jeder zweite Punkt lässt eine Mauer wachsen.
    .tuned = { $every ->
        [1] Jeder Punkt lässt eine Mauer wachsen.
       *[other] Alle { $every } Punkte wächst eine Mauer.
    }
mode-warp = Sprung
    .about = Friss eins vom Paar und komm beim anderen heraus.
mode-holes = Lücken
    .about = Kreuze deinen Körper, wo er dünn ist.
mode-flip = Wende
    .about = Jeder Happen macht den Schwanz zum Kopf.
    .tuned = Alle { $every } Happen wird der Schwanz zum Kopf.
mode-drift = Treibgut
    .about = Das Futter treibt schräg und prallt ab.
mode-mirror = Spiegel
    .about = Ein Zwilling spiegelt dich. Beide müssen leben.
mode-locks = Schlösser
    .about = Hol den Schlüssel, um das Futter zu öffnen.
mode-crates = Kisten
    .about = Schieb die Kiste aufs Zielfeld, dann gibt es Futter.
mode-poison = Gift
    .about = Giftpilze kosten einen Punkt und drei Glieder.
    .tuned = Giftpilze kosten { $points ->
        [1] einen Punkt
       *[other] { $points } Punkte
    } und { $segments ->
        [1] ein Glied
       *[other] { $segments } Glieder
    }.
mode-mines = Minen
    .about = Kommst du einer Mine nah, zündet sie nach drei Schritten.
    .tuned = Kommst du einer Mine nah, zündet sie nach { $fuse ->
        [1] einem Schritt
       *[other] { $fuse } Schritten
    }.
mode-shed = Häutung
    .about = Nach jedem vierten Happen bleibt deine Haut als Mauer.
    .tuned = { $every ->
        [1] Nach jedem Happen
       *[other] Alle { $every } Happen
    } bleibt deine Haut als Mauer.
mode-dark = Dunkel
    .about = Du siehst nur, was nah ist. Friss für mehr Licht.
mode-shells = Schalen
    .about = Nimm eine Schale von ihrer offenen Seite.
mode-bonus = Bonus
    .about = Fang die Maus. Je früher, desto mehr Punkte.
mode-hunger = Hunger
    .about = Friss, bevor deine Kraft ausgeht.
mode-storm = Sturmflut
    .about = Die Ränder laufen voll. Friss, und das Wasser weicht.
mode-dash = Turbo
    .about = Halte für den Turbo. Das verdoppelt dein Tempo und kostet Länge.
mode-crowd = Gewimmel
    .about = Eine Schlange unter sechzig. Schneide sie und werde die längste.
    .short = Eine von sechzig
    .tuned = Rivalen: { $rivals }. Schneide sie und werde die längste.
mode-remains = Überreste
    .about = Tote werden zu Futter und kehren zurück. Hol die meisten Punkte.
mode-trails = Spuren
    .alone = Dein Schwanz bleibt, wo er ist.
    .about = Schwänze bleiben liegen. Überlebe am längsten.
    .tuned = Schlangen wachsen alle { $every } Schritte von selbst.

mode-mix = Mix
    .about = Beliebige Sonderregeln auf jedem Feld.
mode-daily-mix = Tagesspiel: Mix
    .about = Die Sonderregeln von heute:
mix =
    .of = Mix aus { $count }
    .roll = Würfeln
    .clear = Leeren
    .share = Teilen
    .refused = Das ist nicht spielbar: { $reason }.
    .switched-off = { $twist } ist aus: { $reason }.

## Options

option-speed = Tempo
    .slow = Langsam
    .normal = Normal
    .fast = Schnell
option-board = Spielfeld
    .small = Klein
    .medium = Mittel
    .large = Groß
option-size = Spielfeld
    .small = Klein
    .medium = Mittel
    .large = Groß
option-game = Spiel
    .snake = Schlange
    .bird = Vogel
option-twists = Sonderregeln
option-board-width = Breite
option-board-height = Höhe
option-board-edge = Ränder
    .wall = Tödlich
    .wrap = Offen
    .block = Stoppen
option-board-unreachable = Unerreichbares
    .wall = Wand
    .floor = Boden
option-snake-length = Länge
option-snake-heading = Startrichtung
    .up = Hoch
    .right = Rechts
    .down = Runter
    .left = Links
option-snake-max_length = Höchstlänge
    .absent = Unbegrenzt
option-snake-health = Kraft
    .absent = Je nach Feld
option-snake-bite = Selbstbiss
    .die = Tödlich
    .cross = Kreuzen
option-snake-tail = Schwanzspitze
    .safe = Harmlos
    .solid = Tödlich
option-snake-reverse = Umkehren
    .ignore = Ignorieren
    .swap = Enden tauschen
    .fold = Umknicken
    .crash = Unfall
option-snake-growth = Wachstum
    .at_once = Sofort
    .at_tail = Am Schwanz
    .next_move = Nächster Zug
option-snake-patrol = Ecken ablaufen
option-food-count = Futter zugleich
option-food-every = Extrafutter alle
    .absent = Nie
option-food-lifetime = Extrafutter bleibt
    .absent = Für immer
    .note = Zum Umschalten wählen
option-food-goal = Punkte zum Sieg
    .absent = Kein Ziel
option-speed-tick_ms = Zeit pro Schritt
option-speed-speedup_percent = Schneller je Punkt
option-speed-min_tick_ms = Kürzester Schritt
option-speed-step_ms = Tempo ändern um
option-play-max_ticks = Zeitlimit
    .absent = Keins
option-play-wait_for_input = Auf Start warten
option-play-record = Wertung
    .score = Punkte
    .time = Zeit
    .none = Keine
option-play-buttons = Touch-Tasten
option-play-confirm_ends = Bestätigen beendet
option-play-restart_ms = Neustart nach
option-play-bots = Bots
option-play-turns = Zug um Zug
option-play-seed = Futterfolge
option-start-coiled = Schlangen
option-medals-bronze = Bronze
option-medals-silver = Silber
option-medals-gold = Gold
option-theme-style = Stil
    .round = Rund
    .bars = Balken
    .tiles = Kacheln
    .dots = Punkte
    .glyphs = Zeichen
    .leds = LEDs
option-theme-floor = Boden
    .checker = Kariert
    .grid = Raster
    .plain = Schlicht
option-theme-scenery = Kulisse
    .none = Keine
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
    .beach = { theme-beach }
    .spring = { theme-spring }
option-theme-plain = Schlicht
option-theme-cell = Feldfarbe
option-theme-line = Linienfarbe
option-theme-wall = Wandfarbe
option-theme-snake = Kopffarbe
option-theme-tail = Schwanzfarbe
option-theme-food = Futterfarbe
option-theme-background = Hintergrund
option-theme-card = Kartenfarbe
option-theme-text = Textfarbe
option-theme-dim_text = Blasser Text
option-theme-accent = Akzent
option-theme-focus = Fokusfarbe

also-sets = Das setzt auch { $changes }.
    .change = „{ $label }“ auf „{ $value }“
misfit-snake = Die Schlange würde nicht aufs Spielfeld passen.
misfit-food = Das Futter würde nicht aufs Spielfeld passen.
misfit-size = Dieses Labyrinth gibt es nur in einer Größe.
misfit-colour = Keine andere Farbe würde sich abheben.
misfit-rules = Das passt nicht zu den übrigen Regeln dieses Modus.

## The daily

daily = Tagesspiel
    .today = Heute { $score }
    .unplayed = Heute noch offen
    .streak = { $date }. Serie: { days }.
    .boast = Coil, { $date }, { $mode }. Punkte: { $score }, Serie: { $streak }.
    .time-left = Neues Feld in { $hours } h { $minutes } min.
    .ends = Neues Feld um { $time }.
past-daily = Tagesspiel vom { $date }
    .counts = Das zählt für den { $date }.
    .best = Tagesbestwert
copy-best-today = Tagesbestes teilen
copy-best-of-day = Bestes des Tages teilen

## The daily puzzle

puzzle = Rätsel
    .heading = Tagesrätsel
    .of-day = Rätsel vom { $date }
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .par = Par { $par }
    .against-par = { $turns }, Par { $par }
    .no-hints = Ohne Tipps
    .streak = Serie: { days }
    .hidden = Fremde Lösungen siehst du erst nach deinem Sieg.
    .calendar = Kalender
    .month = Monat
    .none = Keins an diesem Tag
    .not-yet = Komm an dem Tag wieder.
share-result = Ergebnis teilen

## Friends

friends = Freunde
    .value = Läufe vergleichen
    .empty = Schick jemandem den Link zu einem Lauf. Öffne den Link, der zurückkommt, und ihr steht zusammen in einer Tabelle.
    .unnamed = Freund
    .namesake = { $name } ({ $number })
    .you = Du
    .place = { $place }. { $name }
    .own-place = Platz { $place } von { $count }
    .leads = { $name } führt
    .you-lead = Du liegst vor deinen Freunden.
    .passed = Du hast { $names } überholt.
    .passed-many = Überholte Freunde: { $count }.
    .next = Vor dir: { $name }, { $result }.
    .race = Freunde. Wähle einen Gegner.
    .race-one = Gegen { $name }
    .table = Tabelle
    .tables = Tabellen
    .from = Von { $name }
    .signs-as = Eigener Name: { $name }
    .runs = Läufe von Freunden
    .filed = Neue Läufe von Freunden: { $count }
    .nothing-new = Das oder Besseres steht schon in deinen Tabellen.
    .left-out = Ausgelassene Links: { $count }. Grund: { $reason }.
    .removed = Entfernt
    .lead-shared = Du teilst dir Platz 1.
share-table = Tabelle teilen
paste-chat = Link oder Chat einfügen
remove-friend = Entfernen
    .question = Die Läufe von { $name } verschwinden aus allen Tabellen.
forget-days = Alte Tage löschen
    .question = Die Tagesspiele deiner Freunde vor dem { $date } machen Platz. Deine bleiben.
week = Woche
    .this = Diese Woche
    .from = Ab
    .about = Die Plätze aller Tage zählen. Die kleinste Summe führt.
    .empty = In dieser Woche hat noch niemand gespielt.
    .played = { $count } von { $most } gespielt
    .dailies = Die Tage

## The party

party = Party
    .value = 2 bis 4 Spieler
    .how-to-join = Zum Mitspielen eine Controller-Taste, einen Pfeil, { $wasd } oder { $ijkl } drücken. Jeder Platz kann an einen Bot gehen.
    .how-to-join-by-touch = Der Touch-Platz ist deiner: Wische zum Lenken. Die anderen sind für Bots oder Freunde mit Controller.
    .too-few = Eine Party braucht zwei Spieler. Gib einen Platz an einen Bot oder einen Freund.
start = Starten
    .players = { $count } Spieler
    .failed = Start nicht möglich: { $reason }.
seat = Platz { $number }
    .empty = Frei
    .mouse = Maus
    .touch = Touch
    .pad = Controller
    .bot = Bot { $name }
    .guest = Gast-Bot { $number }
    .anyone = Maus/Tasten
guest-missed = Gast-Bot { $number } hat einen Zug verpasst. Der Grund steht im Terminal.
party-board = Spielfeld
wins-needed = Nötige Siege
next-round = Nächste Runde
rematch = Revanche
change-players = Spieler ändern
player = Spieler { $number }
    .short = S{ $number }
bot-greedy = Vielfraß
bot-careful = Taktiker
bot-hunter = Jäger
bot-champion = Champion
bot-perfect = Meister
bot-name = { $number ->
    [1] Flitz
    [2] Zick
    [3] Zahn
    [4] Pips
    [5] Kurvi
    [6] Lisp
    [7] Ringo
   *[8] Coco
}

## Online

together = Zusammen
    .value = Hier oder online
    .party = Zwei bis vier an diesem Gerät
    .online = Alle am eigenen Gerät
online = Online
    .no-relay = Ein Raum im Internet braucht einen Server, und Coil betreibt keinen. Ohne geht: im eigenen Netz hosten, einem Raum beitreten oder hier eine Party spielen.
    .no-relay-on-page = Diese Seite hat keinen Server und kann keine Räume erstellen. Du kannst einen Link öffnen, hier eine Party spielen oder mit Coil für den Desktop im WLAN hosten.
make-room = Raum erstellen
    .note = Und den Link verschicken
host-here = Im Heimnetz hosten
    .note = Für alle im selben WLAN
join-room = Raum betreten
    .note = Mit Code oder Link
    .how = Tippe den Code ein oder füge den Link ein.
    .go = Los
    .paste = Einfügen
    .too-short = Ein Code hat 8 oder 12 Buchstaben.
no-relay-for-code = Der Code braucht einen Server, und diese Kopie hat keinen. Bitte um den Link.
open-link = Link öffnen
    .note = Erst kopieren, dann hier wählen
last-room = Zum letzten Raum
change-code = Code ändern
relay = Server
    .note = Adresse eingeben, falls du eins hast
    .how = Tippe die Adresse des Servers ein, etwa coil.example.org.
room = Raum
    .connecting = Verbinde …
    .reconnecting = Verbinde neu …
    .with = Da sind: { $names }
    .you = Du
    .host = Host
    .wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
    .here = An diesem Gerät
    .waiting = Warten auf { $names }.
    .playing = Eine Runde läuft. Die nächste spielst du mit.
    .too-few = Eine Runde braucht zwei. Lade jemanden ein oder gib einem Bot einen Platz.
    .ready = Bereit
    .not-ready = Wartet auf mich
    .are-ready = Bereit: { $names }.
    .want-rematch = Revanche gefordert: { $names }.
    .starts-when-ready = Es geht los, wenn alle bereit sind.
    .start-without = Ohne sie starten
    .players = Spieler
host-away = Der Host ist weg
    .about = Du bist im richtigen Raum. Er öffnet sich, sobald der Host zurück ist.
    .wait = Hier warten
    .take-over = Selbst Host sein
remove-member = Aus dem Raum entfernen
    .question = Das Gerät dieser Person entfernen? Es kommt nicht mehr in diesen Raum.
invite = Einladen
    .copy = Link teilen
    .scan = Verschicke ihn oder lass das Quadrat scannen.
    .no-page = Hier gibt es keine Seite für Handys. Die anderen fügen den Link in ihr Coil ein.
own-name = Name
    .ask = Wie sollen dich die anderen nennen?
    .yours = Dein Name
made-up-names = Otter Dachs Igel Gecko Luchs Reiher Panda Koala Iltis Walross Tukan Lemur Biber Wombat Elster Yak Molch Fink Lama Hummel
own-skin = Muster
companion = Zweite Person
    .no-place = Der Raum hat keinen Platz für eine zweite Person.
leave-room = Raum verlassen
to-room = Zurück zum Raum
try-again = Noch einmal
came = { $name } ist da.
went = { $name } ist gegangen.
watching =
    .late = Du schaust zu und spielst ab der nächsten Runde.
    .out = Du warst weg und bist für diese Runde raus. Die nächste spielst du mit.
stalling = Warten auf die Verbindung von { $name } …
stalled = { $name } ist aus der Runde, weil die Verbindung stockte.
round-goes-on = Die Runde läuft
round-void = Die Runde zählt nicht, weil die Spiele voneinander abwichen.
round-abandoned = Alle haben die Runde verlassen.
round-cut-off = In der letzten Runde brach die Verbindung ab.
hint-menu = Menü
trouble = Nicht verbunden
    .no-room = Den Raum { $code } gibt es nicht. Prüfe den Code oder lass den Raum wieder öffnen.
    .full = Der Raum ist voll. Versuch es wieder, wenn jemand gegangen ist.
    .version = Der Raum hat eine andere Version von Coil. Alle sollten aktualisieren oder die Seite neu laden.
    .unreachable = Der Server unter { $relay } antwortet nicht. Prüfe die Adresse und dein Netz.
    .busy = Der Server hat keinen Platz für weitere Räume. Versuch es später.
    .tries = Von deiner Adresse kamen zu viele Versuche. Warte eine Minute.
    .idle = Der Raum wurde geschlossen, weil niemand spielte. Ein neuer Versuch öffnet ihn wieder.
    .replaced = Du bist diesem Raum in einem anderen Tab oder Fenster beigetreten.
    .limit = Der Server hat dieses Gerät getrennt, weil es zu viel sendete.
    .insecure = Diese sichere Seite erreicht den Server nicht. Browser erlauben ihr nur wss://. Öffne den Link des Hosts.
    .no-network = Dieser Computer ist in keinem Heimnetz. Verbinde ihn zuerst.
    .cannot-host = Hosten unter { $address } geht nicht: { $reason }.
    .lost = Die Verbindung ist weg, hier oder am Server. Dein Match bleibt erhalten, und Coil versucht es weiter.
    .removed = Der Host hat dich aus diesem Raum entfernt.
    .newer = Der Raum hat eine neuere Version von Coil. Aktualisiere deine oder lade die Seite neu.
    .older = Der Raum hat eine ältere Version von Coil. Die anderen sollten aktualisieren oder die Seite neu laden.
    .twists = Der Raum hat eine andere Version von Coil mit anderen Regeln. Alle brauchen dasselbe Programm.
    .protocol = Der Server ist für eine andere Version von Coil. Aktualisiere das Spiel oder lass den Server aktualisieren.
bad-relay = `{ $address }` ist keine Serveradresse; sie beginnt mit ws:// oder wss://
bad-room = der Link muss einen Raum nennen, mit höchstens { $most } Zeichen
rules-too-large = die Regeln sind zu groß für Online-Spiele; gepackt gehen höchstens { $most } KiB

## During a run

start-by-button = Zum Starten eine Taste drücken
start-by-swipe = Zum Starten wischen
start-by-turns = Ein Druck, ein Schritt
start-by-drag = Ziehen oder eine Richtung drücken
start-by-direction = Zum Starten eine Richtung drücken
start-bird = Drücke A und B
    .or-key = Drücke A und B oder { $key }
    .or-panel = Drücke A und B oder das Feld
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = { $count } vorn
ghost-level = Gleichauf
ghost-behind = { $count } zurück
paused = Pause
resume = Weiter
end-run = Lauf beenden
attempt = Versuch
full-board = Voll
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = Wählen
hint-select = OK
hint-play = Spielen
hint-back = Zurück
hint-cancel = Abbrechen
hint-steer = Lenken
hint-turn = Abbiegen
hint-fly = Fliegen
hint-pause = Pause
hint-restart = Neustart
hint-end = Ende
hint-skip = Vorspulen
hint-paint = Malen
hint-tools = Palette
hint-try = Test
hint-edit = Editor
hint-again = Nochmal
hint-speed = Tempo
hint-seek = Spulen
hint-path = Weg, Schritt
gesture-tap = Tippen
gesture-click = Klick
gesture-swipe = Wischen
gesture-drag = Ziehen

## The result

game-over = Spiel vorbei
you-win = Gewonnen
new-record = Neuer Rekord
own-best = Dein Rekord ist { $result }
    .beaten = Besser als dein alter Rekord von { $result }
a-draw = Unentschieden
wins-round = { $player } gewinnt
wins-match = { $player } gewinnt das Match
story-wall = Nach { $time } gegen die Wand geprallt
story-pillar = Nach { $time } gegen eine Säule geprallt
story-itself = Nach { $time } selbst gebissen
story-died = Nach { $time } ausgeschieden
crowd =
    .story = Nach { $time } gegen { $name } geprallt
    .result = Bester Platz: { $rank } von { $snakes }. Besiegt: { $kills }
    .your-kill = Du hast { $name } erwischt!
    .your-death = Du bist gegen { $name } geprallt.
    .rank = Platz { $rank }
    .among = Unter den besten { $count }
    .needs-room = sie braucht mindestens 24 mal 24 Zellen, und 40 freie für jeden von `crowd.rivals`
story-by =
    .shell = Nach { $time } gegen eine Schale geprallt
    .crate = Nach { $time } gegen eine Kiste geprallt
    .lock = Nach { $time } gegen ein Schloss geprallt
    .skin = Nach { $time } gegen die alte Haut geprallt
    .flood = Nach { $time } ertrunken
    .mine = Nach { $time } in die Luft geflogen
    .poison = Nach { $time } vergiftet
    .hunger = Nach { $time } verhungert
crash =
    .wall = { $name } prallte gegen die Wand.
    .itself = { $name } biss sich selbst.
    .body = { $name } prallte gegen { $other }.
    .head = { $name } stieß frontal mit { $other } zusammen.
    .other = { $name } ist raus.
crash-by =
    .left = { $name } fiel aus.
    .shell = { $name } prallte gegen eine Schale.
    .crate = { $name } prallte gegen eine Kiste.
    .lock = { $name } prallte gegen ein Schloss.
    .skin = { $name } prallte gegen eine alte Haut.
    .flood = { $name } ertrank.
    .mine = { $name } flog in die Luft.
    .poison = { $name } wurde vergiftet.
    .hunger = { $name } verhungerte.
    .hazard = { $name } blieb zu lange am Rand.
story-goal = Ziel nach { $time } erreicht
story-exit = Ausgang nach { $time } erreicht
story-solved = Gelöst
story-unsolved = Nicht gelöst
story-filled = Spielfeld nach { $time } gefüllt
story-time = Zeit nach { $time } abgelaufen
story-ended = Nach { $time } beendet
race-won = Du gewinnst, { $own } zu { $ghost }
race-tied = Gleichstand, { $own } zu { $ghost }
race-lost = Der Geist gewinnt, { $own } zu { $ghost }
sets-no-record = { $mark }: Dieser Lauf zählt nicht als Rekord
counts-as-slowed = Zählt zu den Läufen mit { $percent } % Tempo
medal-won = { $medal } gehört dir
medal-near = Noch { $count } bis { $medal }
    .by-time = { seconds } zu langsam für { $medal }
    .in-turns = { turns } zu viel für { $medal }
    .unfinished = { $medal }: in { $time } ins Ziel
play-again = Noch einmal
rewind = Zurückspulen
    .value = Den Schluss üben
    .party = Runde zurücknehmen
watch-replay = Replay ansehen

## The journey

turns = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
journey = Reise
    .stars = { $count } von { $most } Sternen
    .world = Welt
    .target = { $count } Sterne: { $mark }
    .puzzle = Ein Rätsel. { $target }
    .timed = Auf Zeit. { $target }
    .locked = Schaffe oder überspringe das Level davor.
    .map = Karte
    .next-world = Nächste Welt
    .finished = Das war das letzte Level. Gut gespielt!
    .one-of = { $number } von { $count }
    .skipped = Übersprungen
next-level = Nächstes Level
skip-level = Auslassen
solution = Lösung
    .try = Jetzt probieren
    .ended = So geht es
watch-solution = Lösung ansehen
first-to = Wer zuerst { $goal } hat
stuck = Kein Weg mehr.
    .undo = Nimm einen Zug zurück.
puzzle-hint =
    .undo = Tipp: { $turns } zurück
    .coming = Moment…
    .unknown = Kein Tipp gefunden.
    .impossible = Dieses Rätsel ist unlösbar.

## The levels' names

level-first-bite = Erster Biss
level-hedgerows = Hecken
level-take-your-time = Lass dir Zeit
level-while-you-are-small = Solange du klein bist
level-garden-gate = Gartentor
level-two-keys = Zwei Schlüssel
level-knot = Knoten
level-apple-thief = Apfeldieb
level-whirlpool = Strudel
level-same-way-out = Immer geradeaus
level-undertow = Sog
level-no-way-back = Kein Zurück
level-round-the-world = Um die Welt
level-eddies = Wirbel
level-blocked-drain = Verstopft
level-high-tide = Hochwasser
level-heave = Hau ruck
level-deliveries = Lieferungen
level-round-the-corner = Um die Ecke
level-lights-out = Licht aus
level-wrong-pad = Falsches Ziel
level-night-shift = Nachtschicht
level-parcel-post = Paketpost
level-night-hunt = Nachtjagd
level-about-face = Kehrt marsch
level-pendulum = Pendel
level-thin-ice = Dünnes Eis
level-figure-skating = Eiskunstlauf
level-icicles = Eiszapfen
level-ski-lift = Skilift
level-one-stroke = In einem Zug
level-ice-duel = Eisduell
level-twin-flames = Zwei Flammen
level-odd-couple = Ungleiches Paar
level-short-fuse = Kurze Lunte
level-bellows = Blasebalg
level-furnace = Schmelzofen
level-full-house = Volles Haus
level-masterpiece = Meisterstück
level-dragons = Drachen

## Tiles

tile-floor = Boden
    .about = Löscht Felder und Rivalen.
tile-wall = Wand
tile-food = Futter
tile-exit = Ausgang
    .about = Friss alles, was ausliegt, dann geh zum Ausgang.
tile-key = Schlüssel
tile-door = Tür
    .about = Alle Schlüssel zusammen öffnen die Türen.
tile-crate = Kiste
    .about = Schieb auf jedes Zielfeld eine Kiste.
tile-pad = Zielfeld
tile-portal = Portal
    .about = Hinein, und am Gegenstück geht es weiter.
tile-one-way = Einbahn
    .about = Nie gegen einen Pfeil.
tile-snake = Schlange
    .about = Vom Schwanz zum Kopf zeichnen.
tile-rival = Rivale
    .about = Eine Schlange, die ein Bot lenkt.

## The editor

create = Bauen
    .value = Eigene Level
my-levels = Meine Level
    .empty = Was du baust, öffnest oder bekommst, bleibt hier.
    .unnamed = Level { $number }
    .copy-of = { $level } Kopie
    .kept = Es ist in Meine Level.
    .deleted = Gelöscht.
    .full = Es ist Platz für { $most } Level. Speichere eines als Datei und lösche es.
    .received = Erhalten
    .mode-files = Modusdateien
    .forked = Ein anderes Fenster hat dieses Level geändert. Deines heißt jetzt { $level }.
    .medals-gone = Die Medaillen passen nicht zu diesen Regeln. Ein Schritt zurück holt sie wieder.
new-level = Neues Level
open-file = Datei öffnen
arrived = Deine Dateien
    .about = Gespeichertes steht in Meine Level. Wähle eine Datei, um sie zu öffnen.
    .kept = Gespeichert
    .kept-already = Schon da
    .not-kept = Nicht gespeichert
edit = Ändern
edit-copy = Kopie bearbeiten
keep-level = Behalten
rename-level = Umbenennen
copy-level = Kopie anlegen
delete-level = Löschen
undo-delete = Löschen widerrufen
save-file = Als Datei speichern
level-rules = Regeln
share-level = Teilen
    .about = Das ganze Level steckt darin, ganz ohne Server.
    .as-link = Link teilen
    .as-code = Code teilen
try-level = Testen
back-to-editor = Zurück zum Editor
back-to-level = Zurück zum Level
level-name = Name
    .done = Fertig
    .erase = Löschen
    .letters = abcdefghijklmnopqrstuvwxyzäöüß1234567890
tool-pen = Stift
tool-line = Linie
tool-box = Rechteck
tool-fill = Füllen
tool-zoom = Zoom
    .about = Drücken zoomt, Ziehen verschiebt.
tool-mirror = Spiegeln
    .about = Malt auch die andere Seite.
    .left_right = Links und rechts
    .top_bottom = Oben und unten
    .both = Beides
problem =
    .lone-portal = Einem Portal fehlt das Gegenstück.
    .sealed = Keine Schlange kommt an das Markierte.
    .no-key = Ohne Schlüssel ist eine Tür gleich offen.
    .stuck-crate = Eine Kiste lässt sich nicht schieben.
    .no-crate = Es gibt mehr Zielfelder als Kisten.
proof =
    .solved = Lösbar: { $turns }
    .can-be-won = Es ist zu schaffen
    .impossible = Es ist nicht zu schaffen
    .searching = Ein Weg wird gesucht
    .unknown = Zu viele Wege zum Prüfen. Teste es selbst.
    .no-goal = Ohne Ausgang oder Ziel geht es um Punkte.
    .has-rivals = Mit Rivalen hilft nur Ausprobieren.
    .nothing-to-draw = Hier gibt es nichts zu zeichnen. Siehe Regeln.

## Other games' levels

import-bent = Die Schlange ist gebogen, weil sie gerade nicht passt.
import-starts = Von { $count } Starts wird nur der erste genutzt.
import-wraps = Die Außenwand fehlt und die Ränder sind offen, wie bei nSnakes Teleport.
import-sealed = Unerreichbare Felder bekommen kein Futter: { $count }.
import-warp = Die Teleporter { $warp } sind nun ein Paar Portale, je ein Feld groß.
    .now-two-way = Die Teleporter { $warp } sind nun ein Paar Portale, je ein Feld groß, und führen hin und zurück.
    .dropped = Ein Teleporter { $warp } ist nun Boden, weil sein Gegenstück fehlt oder es zu viele gibt.
import-character = { $character } gibt es in keinem Level von GNOME Nibbles, und bei nSnake folgt die Karte auf eine Zeile `start`
import-ragged = diese Zeile ist { $count } breit, die erste aber { $width }
import-size = das Level ist { $width } mal { $height } groß; jede Seite muss 4 bis 256 sein
import-no-start = das Level hat keinen Start für eine Schlange
import-no-map = das Level hat keine Karte zwischen den Zeilen `start` und `end`
import-no-room = am Start, { $cell }, ist kein Platz für eine Schlange

## Replays

replays = Replays
    .about = Sieh dir einen Lauf an, tritt gegen seinen Geist an oder schick ihn Freunden.
last-run = Letzter Lauf
paste = Link oder Code einfügen
opening-replay = Replay wird geöffnet
    .progress = { $percent } % geladen
challenge = Duell
    .about = { $mode }, in { $time }. Schaffst du mehr?
    .marks = Dieser Lauf ist markiert: { $marks }.
challenges = Duelle
    .about = Läufe und Mixe, die du bekommen hast.
race-ghost = Gegen den Geist
viewer-back = Zurück
viewer-play = Start
viewer-again = Erneut
viewer-take-over = Ab hier spielen
viewer-show-path = Weg
viewer-hide-path = Aus
viewer-step = Schritt { $number }
viewer-missed-move = Zug verpasst
replay-ended = Das Replay ist zu Ende
autopilot-ended = Der Lauf des Bots ist zu Ende

## Records

records = Rekorde
    .totals = { $runs ->
        [one] { $runs } Lauf
       *[other] { $runs } Läufe
    }, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } und { $time } Spielzeit.
    .with-longest = { $totals } Längste Schlange: { $length }.
    .empty = Hier erscheinen deine zehn besten Läufe je Modus.
    .gone = Diese Tabelle gibt es nicht mehr
    .streak = Serie: { days }
    .of-days = Dein bester Lauf jedes Tages.
    .entry = Länge { $length }, Zeit { $time }
    .board = { $width }×{ $height }, { $step } pro Schritt
    .layout = Aufbau { $number }
    .attempts = Versuche: { $count }
    .splits = Bestzeit bis Punktzahl { $splits }
    .small-board = Kleines Feld
    .large-board = Großes Feld
    .latest = Deine letzten Läufe
delete-table = Tabelle löschen
    .question = Die besten Läufe, ihre Replays und Medaille oder Sterne gehen verloren. Deine Summen bleiben.
matches = Matches
    .about = Deine letzten { $most } Matches, hier und online.
match = Dieses Match
    .last = Letztes Match
    .unfinished = Noch offen
    .unfinished-round = Abgebrochene Runde
    .gone = Dieses Match ist weg
    .rounds = Runde ansehen oder teilen
    .round = Runde { $number }
    .no-replay = Keine Aufzeichnung
    .share = Runde teilen
later-days = Spätere Tage
earlier-days = Frühere Tage
month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}

## Skins and foods

looks = Aussehen
    .value = Muster und Futter
    .skins = Muster
    .foods = Futter
    .locked = Gesperrt
    .plain = Dieses Design bleibt schlicht.
    .earned = Neu unter Aussehen: { $names }
goal =
    .points = Punkte aus allen Läufen: { $done } von { $needed }
    .length = Längste Schlange: { $done } von { $needed }
    .dailies = Gespielte Tagesspiele: { $done } von { $needed }
    .medals = Modi mit { $medal }: { $done } von { $needed }
    .stars = Sterne der Reise: { $done } von { $needed }
skin-native = Heimisch
skin-tiger = Tiger
skin-river = Fluss
skin-ladybird = Marienkäfer
skin-candy = Bonbon
skin-racer = Flitzer
skin-patchwork = Flicken
skin-neon = Neon
skin-peacock = Pfau
skin-royal = Königlich
skin-blossom = Blüte
skin-coral = Koralle
skin-firefly = Glühwurm
skin-glacier = Gletscher
skin-phoenix = Phönix
food-apple = Apfel
food-cherries = Kirschen
food-orange = Orange
food-strawberry = Erdbeere
food-grapes = Trauben
food-cheese = Käse
food-melon = Melone
food-doughnut = Donut

## Settings

settings = Einstellungen
language = Sprache
sound = Effekte
    .off = Ton aus
    .on = Ton an
music = Musik
mute = Stumm
fullscreen = Vollbild
theme = Design
    .of-mode = Wie Modus
reduced-motion = Weniger Bewegung
game-speed = Spieltempo
    .note = Mit eigenen Rekorden
two-buttons = Zwei Tasten
    .note = Links und rechts abbiegen
screen-arrows = Pfeile im Bild
show-splits = Zeiten
    .note = Gegen deine besten
    .new = Neu: Deine Bestzeit bis 10 Punkte steht am Feld. Unterbiete sie!
show-presses = Eingaben
rumble = Vibration
export = Exportieren
    .value = Alles in einer Datei
    .left-out = Nicht in der Sicherung: { $reason }.
import = Importieren
    .value = Aus einer Sicherung
    .from-browser = Im Browser gespielt? Dort exportieren, hier importieren.
    .from-link = Eine Sicherung in einem Link
    .runs = Läufe
    .levels = Level
    .themes = Designs
    .damaged = Ein Teil davon ist nicht lesbar.
    .add = Hinzufügen
    .add-with-settings = Mit Einstellungen
    .keeps-settings = Deine Einstellungen bleiben
    .replaces-settings = Sie ersetzen deine
    .done = Importiert
    .done-in-part = Teils importiert
    .left-out = Ausgelassen: { $reason }. { $what }.
    .unsaved = Speichern geht noch nicht, behalte also die Datei.
undo-import = Import widerrufen
    .until = Bis du spielst oder beendest
    .done = Der Import ist widerrufen.
    .too-late = Die Rekorde haben sich seitdem geändert, der Import bleibt.
leave-frame = Hier vergisst dieser Browser deine Rekorde.

theme-meadow = Wiese
theme-contrast = Kontrast
theme-lagoon = Lagune
theme-orchard = Obstgarten
theme-dusk = Dämmerung
theme-frost = Frost
theme-orchid = Orchidee
theme-ember = Glut
theme-beach = Strand
theme-spring = Frühling
theme-terminal = Terminal
theme-track = Laufbahn
theme-graph = Karopapier
theme-sand = Sand
theme-panel = Leuchttafel

## Keys and buttons

controls = Steuerung
    .about = Wähle eine Aktion und drücke dann die neue Taste. „Zurück“ bricht ab.
    .binding = { $keys }  ·  Pad { $button }
    .listening = Drücke eine Taste
    .pad-button = Pad { $button }
    .traded = { $control } war mit „{ $other }“ belegt, daher haben „{ $other }“ und „{ $action }“ getauscht.
reset-controls = Alles zurücksetzen
    .done = Die Steuerung ist wieder auf Standard.
    .question = Alle Tasten, die du gewählt hast, werden auf Standard gesetzt.
action-up = Hoch
action-down = Runter
action-left = Links
action-right = Rechts
action-confirm = Bestätigen
action-back = Zurück
action-pause = Pause
action-restart = Neustart
action-mute = Stumm
action-undo = Rückgängig
action-hint = Tipp

arrow-keys = Pfeile
d-pad = D-Pad
key =
    .Up = Hoch
    .Down = Runter
    .Left = Links
    .Right = Rechts
    .Enter = Enter
    .Escape = Esc
    .Space = Leertaste
    .Tab = Tab
    .Backspace = Rücktaste
    .Delete = Entf
    .Insert = Einfg
    .Home = Pos1
    .End = Ende
    .PageUp = Bild auf
    .PageDown = Bild ab
    .CapsLock = Feststelltaste
    .ShiftLeft = Umschalt links
    .ShiftRight = Umschalt rechts
    .ControlLeft = Strg links
    .ControlRight = Strg rechts
    .AltLeft = Alt
    .AltRight = Alt Gr
    .Numpad = Num { $key }

## For screen readers and the window's title

status =
    .title = Hauptmenü
    .ready = Bereit
    .countdown = Achtung
    .playing = Spiel läuft. Punkte: { $score }
    .ended = { $ending }. Punkte: { $score }
    .watching = Wiedergabe. Punkte: { $score }
    .watched = Wiedergabe. Punkte: { $score }. Der Lauf ist zu Ende
    .window = Coil: { $state }

## Notices

pad-lost = Der Controller wurde getrennt.
    .shared = Ein Controller wurde getrennt.
    .of-player = Der Controller von Spieler { $number } wurde getrennt.
copied = Kopiert. Schick es an Freunde!
no-clipboard = Hier gibt es keine Zwischenablage, daher steht es im Terminal.
clipboard-empty = Die Zwischenablage enthält keinen Text. Kopiere zuerst einen Link oder Code.
nothing-pasted = Nichts eingefügt. Kopiere zuerst einen Link oder Code.
downloaded = Du findest { $detail } in deinen Downloads.
unreadable-drop = der Browser kann { $file } nicht lesen
needs-gesture = Der Browser verlangt hier eine Taste, einen Klick oder ein Tippen.
cannot-open = Öffnen nicht möglich: { $reason }
cannot-copy = Kopieren nicht möglich: { $reason }.
cannot-continue = Fortsetzen nicht möglich: { $reason }.
cannot-export = Export nicht möglich: { $reason }.
cannot-save = Speichern nicht möglich: { $reason }. Du kannst weiterspielen.
saving-works = Speichern funktioniert wieder.
finished-elsewhere = Dieser Lauf wurde in einem anderen Fenster fortgesetzt oder beendet.
not-kept = Nicht gespeichert: { $reason }.
exported = Exportiert nach { $file }
how-to-import = Zieh eine Sicherung auf dieses Fenster oder lege sie in { $folder } ab
dialog =
    .is-open = Ein Dateidialog ist schon offen.
    .cancelled = Es wurde keine Datei gewählt.
    .missing = Dieses System hat keinen Dateidialog. Zieh eine Datei auf dieses Fenster.
stored-newer = { $file } stammt aus einem neueren Coil und bleibt unverändert. Änderungen gelten nur bis zum Beenden.
stored-unreadable = { $file } war nicht lesbar und wird als { $aside } aufbewahrt.
stored-repaired = Ein Teil von { $file } war nicht lesbar. Der Rest wird verwendet, das Original liegt in { $aside }.
own-file-unread = { $reason }. Die Datei bleibt unverändert.
rules-reloaded = Mit den gespeicherten Regeln neu gestartet.
rules-stay = { $reason }. Die letzten gültigen Regeln bleiben.
theme-stays = { $reason }. Das letzte gültige Design bleibt.
bad-seed = Der Seed muss eine ganze Zahl von 0 bis { $most } sein.
no-language = { $language } ließ sich nicht laden. Wähle die Sprache erneut, wenn du online bist.
trying-translation = Diese Übersetzung gilt, bis du das Spiel verlässt.

## Reasons

disk-full = der Datenträger ist voll
folder-read-only = der Datenordner ist schreibgeschützt
folder-locked = ein anderes Coil-Fenster hängt
no-home-folder = es gibt keinen Benutzerordner; nutze --data-dir
folder-unusable = der Datenordner ist nicht nutzbar ({ $reason })
browser-storage-full = der Browserspeicher ist voll
browser-storage-blocked = der Browserspeicher ist gesperrt
no-room =
    .storage = im Speicher ist kein Platz mehr
    .levels = Meine Level fasst { $most } Level
    .challenges = es ist Platz für { $most } Duelle
    .matches = es ist Platz für { $most } Matches
    .friends = es ist Platz für { $most } Freunde
    .friends-runs = Freunde haben Platz für { $most } Läufe oder 600 kB; lösche unter Freunde alte Tage oder entferne jemanden
folder-at-limit = { $folder }/ fasst { $most } Dateien
too-many-files = öffne höchstens { $most } Dateien auf einmal
cannot-read = { $file } ist nicht lesbar: { $reason }
io-not-found = die Datei existiert nicht
io-denied = der Zugriff wurde verweigert
io-is-folder = das ist ein Ordner
io-not-folder = anstelle eines Ordners liegt dort eine Datei
io-other = Systemfehler { $code }
no-such-mode = es gibt keinen Modus `{ $name }`; meintest du `{ $nearest }`?
no-such-theme = es gibt kein Design `{ $name }`; meintest du `{ $nearest }`?
no-such-language = es gibt keine Sprache `{ $name }`; zur Wahl stehen { $tags }
unknown-kind-of-play = dieses Coil kennt diese Spielart nicht
for-one-player = „{ $mode }“ ist nur für einen Spieler
too-many-snakes = auf ein Spielfeld passen höchstens { $most } Schlangen
no-room-for-snakes = das Spielfeld von „{ $mode }“ hat keinen Platz für { $count } Schlangen
backup-too-large = die Sicherung ist größer als die erlaubten 64 MiB
backup-newer = die Sicherung stammt aus einem neueren Coil; aktualisiere Coil
backup-unreadable = das ist keine vollständige Sicherung von Coil; erstelle eine mit „Exportieren“ in den Einstellungen
replay-no-code = das ist kein Replay von Coil: Ein Code beginnt mit "{ $prefix }"
replay-damaged = das Replay ist unvollständig oder verändert; kopiere es noch einmal ganz
replay-newer = das Replay hat Format { $version } aus einem neueren Coil; aktualisiere Coil, um es abzuspielen
replay-too-large = das Replay ist größer als das erlaubte 1 MiB
chat-too-large = der Text überschreitet die Grenze von 1 MiB oder { $most } Links; füge einen Teil ein
replay-too-long = das Replay ist länger als die erlaubten { $most } Schritte
replay-rules = Regeln des Replays
level-in-link = Regeln des Levels
    .damaged = das Level ist unvollständig oder verändert; kopiere es noch einmal ganz
    .newer = das Level hat Format { $version } aus einem neueren Coil; aktualisiere Coil, um es zu öffnen
    .too-large = das Level ist größer als das erlaubte 1 MiB

## What is wrong with a file

file-error = { $file }: { $reason }
    .on-line = { $file }, Zeile { $line }: { $reason }
    .in-column = { $file }, Zeile { $line }, Spalte { $column }: { $reason }
file-too-large = die Datei ist größer als das erlaubte 1 MiB
file-not-text = das ist kein UTF-8-Text; speichere die Datei als UTF-8
file-binary = das ist keine Textdatei, daher kann Coil sie nicht öffnen
file-empty = die Datei ist leer oder setzt keinen Schlüssel; ein Modus braucht mindestens einen, etwa `name`
file-misnamed = speichere die Datei als reinen Text mit der Endung .toml
file-past-limit = nur die ersten { $most } der { $count } Dateien in { $folder }/ werden gelesen
file-newer = `format` ist { $version }, aber dieses Coil liest nur bis { $newest }; aktualisiere Coil
ftl-misnamed = benenne die Datei nach ihrer Sprache, etwa it.ftl oder pt-PT.ftl
ftl-invalid = das ist kein gültiges Fluent
ftl-too-deep = die Klammern sind zu tief verschachtelt

toml-invalid = das ist kein gültiges TOML: { $reason }
toml-check-line = prüfe Anführungszeichen, Klammern und Gleichheitszeichen der Zeile
toml-twice = dieser Schlüssel oder diese Tabelle kommt doppelt vor
toml-unclosed = dem Text, der hier beginnt, fehlt am Ende { $quotes }
toml-many-lines = mehrzeiliger Text braucht an beiden Enden drei Anführungszeichen: { $key } = """ vor der ersten Zeile und """ nach der letzten
toml-write = schreibe { $key } = { $value }
toml-quote-name = schreibe den Namen in Anführungszeichen, also "{ $name }"
toml-no-break-space = die Zeile enthält ein geschütztes Leerzeichen; ersetze es durch ein normales
toml-curly-quotes = die Zeile enthält typografische Anführungszeichen; nutze gerade
toml-fenced = entferne die Zeilen mit ``` davor und danach

key-unknown = unbekannter Schlüssel `{ $key }`; meintest du `{ $nearest }`?
key-must-be = `{ $key }` erwartet { $wanted }
key-must-be-not = `{ $key }` erwartet { $wanted }, nicht { $found }
key-must-be-table = `{ $key }` muss eine Tabelle sein, also [{ $key }]
wanted-value = einen TOML-Wert
wanted-word = einen der Werte { $words }
wanted-number = eine ganze Zahl von { $least } bis { $most }
wanted-flag = true oder false
wanted-text = Text in Anführungszeichen
wanted-colour = eine Farbe wie "#a6e85c"
wanted-cell = ein Feld wie [4, 7]
wanted-list = eine Liste und darin jeweils { $wanted }

rule-needs = `{ $key }` darf nur zusammen mit `{ $needed }` { $value } sein
rule-too-much-food = `food.count` darf höchstens { $cells } sein, die Zahl der Felder
rule-medal-points = `{ $key }` muss mehr Punkte verlangen als `{ $other }`
rule-medal-seconds = `{ $key }` muss weniger Sekunden erlauben als `{ $other }`
rule-medal-turns = `{ $key }` muss weniger Züge erlauben als `{ $other }`
rule-solution = `play.solution` braucht für jeden Tick U, D, L, R oder '.'
rule-map-disagrees = `{ $key }` ist { $given }, laut Karte aber { $drawn }; lass den Schlüssel weg
rule-unknown-option = `play.options` nennt den unbekannten Schlüssel `{ $key }`; meintest du `{ $nearest }`?
rule-twists-in-file = `twists` lässt sich nur in der Datei festlegen
rule-twists-need-snakes = `twists` setzt `game = "snake"` voraus
rule-twist-is-off = die Sonderregel `{ $name }` ist aus; trage "{ $name }" in `twists` ein oder lösche ihre Werte
rule-twists-clash = `twists` kann nicht `{ $first }` und `{ $second }` zugleich enthalten: { $reason }
rule-twist-lacks-room = das Feld hat keinen Platz für die Sonderregel `{ $name }`
rule-twist-objects = die Sonderregel `{ $name }` ist hier nicht spielbar: { $reason }
rule-twist-needs = die Sonderregel `{ $name }` braucht `{ $needed }`; trage sie in `twists` ein
rule-coiled-board = `start.coiled` braucht ein quadratisches Feld mit ungerader Seite von mindestens { $least }
rule-coiled-twist = `start.coiled` passt nicht zu einer Sonderregel, die die Schlangen aufstellt
rule-coiled-misplaced = `start.coiled` kann eine Schlange hierhin setzen: { $place }
rule-too-many-bots = `play.bots` muss kleiner sein als die Zahl der Schlangen
clash-shed-trails = ein Schwanz, der liegen bleibt, hinterlässt keine Haut
clash-battlesnake-hunger = Battlesnake hat seinen eigenen Hunger
clash-needs-clock = sie braucht eine Uhr, und `play.turns` hat keine
clash-dash-battlesnake = Battlesnake bewegt jede Schlange einmal pro Zug
clash-crowd-battlesnake = Battlesnake kennt nur die Schlangen der Spieler
clash-crowd-dark = im Dunkeln sähen die Rivalen weiter als du
clash-crowd-mirror = ein Zwilling wäre außer Sicht
clash-crowd-remains = das Gewimmel hinterlässt eigene Reste und gibt nur ein Leben
clash-crowd-trails = so viele Spuren würden das Feld sofort füllen
clash-crowd-walls = die Mahlzeiten der Rivalen würden das Feld zumauern
clash-crowd-mines = die Mahlzeiten der Rivalen würden das Feld verminen
rule-unknown-twist = `twists` nennt `{ $name }`, doch diese Sonderregel fehlt hier; meintest du `{ $nearest }`? Sonst aktualisiere Coil
rule-foreign-twist = `twists` nennt `{ $name }`, doch diese Sonderregel fehlt hier; öffne es in dem Programm, das sie kennt
rule-snake-count = `start.snakes` muss 1 bis { $most } Schlangen nennen, nicht { $count }
rule-snake-short = in `start.snakes` muss jede Schlange mindestens 2 Felder lang sein
rule-snake-broken = in `start.snakes` folgt { $second } auf { $first }, doch die Felder eines Körpers müssen benachbart sein
rule-snakes-misplaced = `start.snakes` setzt eine Schlange auf { $place }; wähle freie Bodenfelder
rule-snake-misplaced = `{ $key }` setzt die Schlange auf { $place }; wähle `snake.head`, `snake.heading` und `snake.length` so, dass sie auf den Boden passt
rule-food-misplaced = `start.food` legt Futter auf { $place }; wähle ein freies Bodenfeld
place-off-board = { $cell }, außerhalb des Spielfelds von [0, 0] bis { $last }
place-on-wall = { $cell }, eine Wand
place-on-snake = { $cell }, wo schon eine Schlange liegt
place-on-food = { $cell }, wo schon Futter liegt
place-on-tile = { $cell }, auf ein belegtes Feld
map-advice = nutze '.' für Boden und '#' für Wände, oder eines der Felder * k K b o E ^ v < > und 1 bis 9
map-spaces = `board.map` nutzt Leerzeichen als Boden; { map-advice }
map-space = `board.map` hat in Reihe { $row } ein Leerzeichen; { map-advice }
map-character = `board.map` enthält { $character } in Reihe { $row }; { map-advice }
map-portal = `board.map` hat Portal { $digit } { $count }-mal; jede Ziffer steht zweimal oder gar nicht
map-ragged = `board.map` hat in Reihe { $row } { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}, in Reihe 1 aber { $width }; alle Reihen müssen gleich lang sein
map-size = `board.map` misst { $width } mal { $height }; jede Seite muss 4 bis 256 lang sein

## The page around the game

page-description = Snake mit Tagesspiel, Replays, Geisterrennen und Party für vier.
page-canvas = Coil. Nutze die Pfeiltasten und Enter.
page-loading = Wird geladen
page-reload = Neu laden
page-done = Fertig
page-copy = Kopieren
page-needs-script = Coil braucht JavaScript.
page-needs-webgl = Coil braucht WebGL2, das in diesem Browser fehlt oder abgeschaltet ist. Aktiviere die Hardwarebeschleunigung oder nimm einen anderen Browser.
page-graphics-lost = Der Browser hat die Grafik beendet, daher pausiert das Spiel. Lade neu, um weiterzuspielen.
page-crashed = Coil wurde wegen eines Fehlers beendet. Lade neu, um weiterzuspielen.
page-download-failed = Coil ließ sich nicht herunterladen. Prüfe die Verbindung und lade neu.
page-cannot-start = Coil konnte nicht starten: { $detail }
page-copy-this = Kopiere das und schick es an Freunde.
page-paste-here = Füge einen Link oder Code ein.
page-frame-forgets = In einer fremden Seite vergisst dieser Browser beim Schließen deine Rekorde und Level. Coils eigene Seite behält sie und übernimmt, was du hier hast.
page-own-address = Coils Seite öffnen
page-stay = Hier spielen
