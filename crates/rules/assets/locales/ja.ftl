### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = 日本語
number-group-separator = ,
number-decimal-separator = .
number-grouped-from = 1000
date = { $year }年{ $month }月{ $day }日
percent = { $number }%
seconds = { $number }秒
milliseconds = { $number }ミリ秒
stopwatch = { $clock }.{ $tenths }
list-comma = { $first }、{ $second }
list-and = { $first }、{ $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
labelled = { $label }：{ $value }

## Used in many places

on = オン
off = オフ
in-use = 使用中
as-system = 端末の設定
play = プレイ
watch = 観戦
cancel = キャンセル
open = 開く
done = 完了
not-now = あとで
restart = やり直す
main-menu = タイトルへ
quit = 終了
best = ベスト { $result }
days = { $count }日
score-when-slowed = { $score }（速度{ $percent }%）
race-best = 自己ベストと対戦
copy-link = 挑戦リンクをコピー
copy-code = 挑戦コードをコピー
mark-practice = 練習
mark-piloted = オートプレイ
mark-tweaked = 改変あり
mark-slowed = 速度{ $percent }%

## The title

continue = つづきから
    .run = { $mode }、{ $score }点
    .party = パーティー、{ $tally }
    .journey = 冒険、{ $level }
unfinished = 中断したプレイ
    .one = 中断したプレイ
    .none = 中断したプレイはありません。
    .end-oldest = 古いプレイを終える？
    .many = 中断したプレイ：{ $count }件。
    .ending = 終えると、今の得点で記録されます。
    .short = 中断中
    .continue = そのプレイを再開

## Modes

modes = モード
    .broken = エラー
    .gone = このモードはもうありません
    .autopilot = オートプレイを見る
    .twist = クラシックに{ $author }作の特殊ルールを追加。
    .value = 迷路など
    .basics = 基本
    .mazes = 迷路
    .tributes = オマージュ
    .own = 自作
    .no-medals = この設定ではメダルなし
reset-options = 初期設定に戻す
delete-mode = このモードを削除
    .confirm = もう一度決定
    .done = 削除しました。記録は残ります。
    .failed = 削除できません：{ $reason }。

mode-classic = クラシック
    .about = 食べて伸びよう。壁と自分のしっぽに気をつけて。
mode-wrap = ループ
    .about = 壁はなし。端から出ると反対側に戻ってくる。
mode-garden = ガーデン
    .about = 迷路 1/5。4つの花壇をよけて進もう。
mode-crossroads = 交差点
    .about = 迷路 2/5。4本の大通りと、反対側へ抜ける門。
mode-rooms = 小部屋
    .about = 迷路 3/5。4つの部屋と廊下。通った扉を覚えておこう。
mode-spiral = うずまき
    .about = 迷路 4/5。入り口がそのまま出口。
mode-gauntlet = 試練の道
    .about = 迷路 5/5。道は細く、食べるたびに加速する。
mode-console = コンソール
    .about = 文字画面の名作。勝手に動きだすので要注意。
mode-sprint = スプリント
    .about = 25個食べるタイムアタック。しっぽの先に触れてもアウト。
mode-lattice = ラティス
    .about = エサは出たり消えたり。しっぽまで届くと体が伸びる。
mode-roam = おさんぽ
    .about = エサもミスもないおもちゃ。放っておくと外周を見回る。
mode-bird = クラッシーバード
    .about = 25個のランプと2つのボタン。Aで上昇、Bで下降。
mode-battlesnake = Battlesnake
    .about = CPUたちの対戦ルール。体力があるうちに食べて、最後まで生き残ろう。
unnamed-mode = 名前なし
mode-custom = カスタム
    .about = 自分だけのルールで遊ぼう。
mode-feast = デイリー：ごちそう
    .about = エサが一度に7つ。
mode-pocket = デイリー：ポケット
    .about = 埋めつくせるほど小さなステージ。
mode-portals = デイリー：ワープ
    .about = 端がつながった細長いステージ。
mode-rush = デイリー：ラッシュ
    .about = 食べるたびにスピードアップ。
mode-fleeting = デイリー：つかの間
    .about = エサは次々に現れ、すぐ消える。
mode-two-headed = デイリー：双頭
    .about = 逆方向を押すと、しっぽが頭になる。
mode-pillars = デイリー：柱の間
    .about = 柱が立ち並ぶ大広間。
mode-minute = デイリー：1分勝負
    .about = 時間切れまで食べまくろう。
mode-digestion = デイリー：消化
    .about = エサがしっぽに届くまで体は伸びない。

mode-walls = 増える壁
    .about = 2点ごとに壁がひとつ現れる。
    .tuned = { $every }点ごとに壁がひとつ現れる。
mode-warp = ワープ
    .about = ペアの片方を食べると、もう片方から出る。
mode-holes = すきま
    .about = 体の細いところは横切れる。
mode-flip = 反転
    .about = 食べるたびにしっぽが頭になる。
    .tuned = { $every }回食べるごとに、しっぽが頭になる。
mode-drift = 漂流
    .about = エサがななめに流れて、はね返る。
mode-mirror = ミラー
    .about = 分身が逆向きに動く。両方とも守ろう。
mode-locks = カギ
    .about = カギを取るとエサが開く。
mode-crates = 木箱
    .about = 木箱を印まで押すとエサになる。
mode-poison = 毒
    .about = 毒キノコで1点と体3つを失う。
    .tuned = 毒キノコで{ $points }点と体{ $segments }マスを失う。
mode-mines = 地雷
    .about = 地雷に近づくと、3歩あとに爆発する。
    .tuned = 地雷に近づくと、{ $fuse }歩あとに爆発する。
mode-shed = 脱皮
    .about = 4回食べるごとに、ぬけがらが壁になる。
    .tuned = { $every }回食べるごとに、ぬけがらが壁になる。
mode-dark = 暗闇
    .about = 近くしか見えない。食べると明るくなる。
mode-shells = から
    .about = からは開いている側から入ろう。
mode-bonus = ボーナス
    .about = ネズミを捕まえよう。早いほど高得点。
mode-hunger = 空腹
    .about = 体力がなくなる前に食べよう。
mode-storm = 嵐
    .about = はしから水没する。食べると水が引く。
mode-remains = 復活
    .about = 倒れるとエサになり、復活する。最高点を目指そう。
mode-trails = 軌跡
    .alone = しっぽは動かない。
    .about = しっぽは動かない。最後まで生き残ろう。
    .tuned = ヘビは{ $every }歩ごとにひとりでに長くなる。

mode-mix = ミックス
    .about = 好きな特殊ルールを、好きな盤面で。
mode-daily-mix = デイリー：ミックス
    .about = 今日の特殊ルール：
mix =
    .of = { $count }種ミックス
    .roll = おまかせ
    .clear = クリア
    .share = 共有
    .refused = この組み合わせでは遊べません：{ $reason }。
    .switched-off = 「{ $twist }」をオフにしました：{ $reason }。

## Options

option-speed = 速さ
    .slow = ゆっくり
    .normal = ふつう
    .fast = はやい
option-board = 広さ
    .small = せまい
    .medium = ふつう
    .large = ひろい
option-game = ゲーム
    .snake = ヘビ
    .bird = 鳥
option-twists = 特殊ルール
option-board-width = 横幅
option-board-height = 高さ
option-board-edge = ステージの端
    .wall = 壁
    .wrap = ループ
    .block = 止まる
option-board-unreachable = 入れないマス
    .wall = 壁
    .floor = 床
option-snake-length = 長さ
option-snake-heading = 最初の向き
    .up = 上
    .right = 右
    .down = 下
    .left = 左
option-snake-max_length = 最大の長さ
    .absent = 無制限
option-snake-health = 体力
    .absent = ステージによる
option-snake-bite = 自分にぶつかる
    .die = ミス
    .cross = すり抜け
option-snake-tail = しっぽの先
    .safe = セーフ
    .solid = アウト
option-snake-reverse = 逆方向の入力
    .ignore = 無視
    .swap = 前後反転
    .fold = 折り返す
option-snake-growth = 伸びるとき
    .at_once = すぐ
    .at_tail = しっぽ到達時
    .next_move = 次の移動で
option-snake-patrol = 外周を見回る
option-food-count = 常にあるエサ
option-food-every = 追加エサの間隔
    .absent = 出ない
option-food-lifetime = 追加エサの寿命
    .absent = 消えない
    .note = 決定で切り替え
option-food-goal = 目標スコア
    .absent = なし
option-speed-tick_ms = 1歩の時間
option-speed-speedup_percent = 1点ごとの加速
option-speed-min_tick_ms = 1歩の最短時間
option-speed-step_ms = 時間の調整幅
option-play-max_ticks = 制限時間
    .absent = なし
option-play-wait_for_input = 入力でスタート
option-play-record = 記録
    .score = スコア
    .time = タイム
    .none = なし
option-play-buttons = 画面ボタン
option-play-confirm_ends = 決定で終了
option-play-restart_ms = 自動再開まで
option-play-bots = CPU
option-play-turns = ターン制
option-play-seed = シード
option-medals-bronze = 銅
option-medals-silver = 銀
option-medals-gold = 金
option-theme-style = スタイル
    .round = まる
    .bars = バー
    .tiles = タイル
    .dots = ドット
    .glyphs = 文字
    .leds = LED
option-theme-floor = 床
    .checker = 市松
    .grid = 方眼
    .plain = 無地
option-theme-scenery = 風景
    .none = なし
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
option-theme-plain = シンプル表示
option-theme-cell = マスの色
option-theme-line = 線の色
option-theme-wall = 壁の色
option-theme-snake = ヘビの色
option-theme-tail = しっぽの色
option-theme-food = エサの色
option-theme-background = 背景の色
option-theme-card = パネルの色
option-theme-text = 文字の色
option-theme-dim_text = 薄い文字の色
option-theme-accent = 強調の色
option-theme-focus = 選択中の色

also-sets = あわせて{ $changes }変更しました。
    .change = 「{ $label }」を「{ $value }」に
misfit-snake = ヘビがステージに収まりません。
misfit-food = エサがステージに収まりません。
misfit-size = この迷路の広さは変えられません。
misfit-colour = ほかの色では見分けがつきません。
misfit-rules = このモードのほかのルールと両立しません。

## The daily

daily = デイリー
    .today = 今日 { $score }
    .unplayed = 今日は未プレイ
    .streak = { $date }　連続{ days }
    .boast = Coil { $date }「{ $mode }」スコア { $score }、連続{ $streak }日
    .time-left = 次まであと{ $hours }時間{ $minutes }分。
    .ends = { $time }に更新されます。
past-daily = { $date }のデイリー
    .counts = { $date }の記録になります。
    .best = その日のベスト
copy-best-today = 今日のベストをコピー
copy-best-of-day = その日のベストをコピー

## The party

party = パーティー
    .value = 2～4人
    .how-to-join = パッドのボタン、矢印キー、{ $wasd }、{ $ijkl }のどれかで参加。どの枠もCPUにできます。
    .how-to-join-by-touch = 「タッチ」があなたの枠です。スワイプで操作します。ほかの枠はCPUか、パッドを持った友だちに。
    .too-few = 2人以上必要です。CPUか友だちを枠に入れてください。
start = スタート
    .players = { $count }人
    .failed = 開始できません：{ $reason }。
seat = 枠{ $number }
    .empty = 空き
    .mouse = マウス
    .touch = タッチ
    .pad = パッド
    .bot = CPU { $name }
    .guest = ゲストCPU { $number }
guest-missed = ゲストCPU { $number } が動きを返しませんでした。理由はターミナルにあります。
party-board = ステージ
wins-needed = 先取数
next-round = 次のラウンド
rematch = 再戦
change-players = メンバー変更
player = プレイヤー{ $number }
    .short = { $number }P
bot-greedy = 大食い
bot-careful = 慎重派
bot-hunter = ハンター
bot-champion = チャンピオン
bot-perfect = 達人
bot-name = { $number ->
    [1] ビュン
    [2] ジグ
    [3] キバ
    [4] ニョロ
    [5] クルン
    [6] シュル
    [7] ワッカ
   *[8] ココ
}

## Online

together = みんなで
    .value = ここで・オンラインで
    .party = この端末で2〜4人
    .online = それぞれの端末で
online = オンライン
    .no-relay = ルームを作るための中継サーバーがありません。友だちのリンクからは参加できます。
make-room = ルームを作る
    .note = リンクを送って招待
host-here = このネットワークで開く
    .note = 同じWi-Fiにいる人と
join-room = ルームに入る
    .note = コードかリンクで
    .how = コードを入力するか、リンクを貼り付けてください。
    .go = 入る
    .paste = 貼り付け
    .too-short = コードは8文字か12文字です。
no-relay-for-code = このコードには中継サーバーが必要です。リンクを送ってもらってください。
room = ルーム
    .connecting = 接続中…
    .reconnecting = 再接続中…
    .with = 参加者：{ $names }
    .you = あなた
    .host = ホスト
    .wins = { $count }勝
    .here = この端末
    .wait = 待機中
    .waiting = { $name }が始めます
    .playing = ラウンドの途中です
    .too-few = 2人必要です。友だちを招待するか、CPUを枠に入れてください。
invite = 招待
    .copy = リンクをコピー
    .scan = リンクを送るか、QRコードを読み取ってもらいましょう。
    .no-page = スマホ用のページはありません。友だちは自分のCoilにリンクを貼り付けます。
own-name = 名前
own-skin = もよう
companion = 2人目
leave-room = ルームを出る
to-room = ルームに戻る
try-again = もう一度試す
came = { $name }が参加しました。
went = { $name }が退出しました。
watching =
    .late = 観戦中です。次のラウンドから参加できます。
    .out = 接続が切れたため、このラウンドは脱落です。次から参加できます。
round-goes-on = ラウンド進行中
round-void = ゲームの状態が一致しなかったため、ラウンドは無効です。
round-abandoned = 全員がラウンドを抜けました。
hint-menu = メニュー
trouble = 未接続
    .no-room = そのルームはありません。コードを確かめるか、新しいリンクをもらってください。
    .full = ルームは満員です。空きが出たらもう一度試してください。
    .version = ルームのCoilはバージョンが違います。全員で更新するか、ページを読み込み直してください。
    .unreachable = 中継サーバー { $relay } が応答しません。アドレスとネットワークを確かめてください。
    .gone = 中継サーバーとの接続が切れました。もう一度試すか、新しいルームを作ってください。
    .busy = 中継サーバーに空きがありません。あとで試してください。
    .tries = 試行回数が多すぎます。1分待ってください。
    .idle = だれも遊んでいなかったため、ルームは終了しました。新しく作ってください。
    .replaced = 別のタブからこのルームに入りました。
    .limit = 送信が多すぎたため、中継サーバーに切断されました。
    .insecure = このページは wss:// の中継サーバーにしか接続できません。ホストのリンクを開いてください。
    .no-network = このコンピューターはネットワークにつながっていません。
    .cannot-host = { $address } で開けません：{ $reason }。
bad-relay = `{ $address }` は ws:// か wss:// で始まるアドレスではありません
bad-room = リンクには{ $most }文字以内のルーム名が必要です
rules-too-large = ルールが大きすぎます。オンラインでは圧縮後{ $most } KiBまでです

## During a run

start-by-button = ボタンを押してスタート
start-by-swipe = スワイプでスタート
start-by-turns = 1回押すと1マス進む
start-by-drag = ドラッグか方向キーでスタート
start-by-direction = 方向キーでスタート
start-bird = AとBを同時押し
    .or-key = AとBを同時押し、または{ $key }
    .or-panel = AとBを同時押し、またはパネルを押す
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = { $count }点リード
ghost-level = 同点
ghost-behind = { $count }点ビハインド
paused = ポーズ中
resume = 再開
end-run = プレイを終える
attempt = 挑戦回数
full-board = 全面
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = 選択
hint-select = 決定
hint-play = プレイ
hint-back = 戻る
hint-cancel = キャンセル
hint-steer = 移動
hint-turn = 曲がる
hint-fly = 飛ぶ
hint-pause = ポーズ
hint-restart = やり直す
hint-end = 終了
hint-skip = スキップ
hint-paint = 描く
hint-tools = 道具
hint-try = 試す
hint-edit = 編集
hint-again = もう一度
hint-speed = 速度
hint-seek = スキップ
hint-path = ルート・コマ送り
gesture-tap = タップ
gesture-click = クリック
gesture-swipe = スワイプ
gesture-drag = ドラッグ

## The result

game-over = ゲームオーバー
you-win = クリア
new-record = 新記録
a-draw = 引き分け
wins-round = { $player }の勝ち
wins-match = { $player }の優勝
story-wall = { $time }で壁に激突
story-pillar = { $time }で柱に激突
story-itself = { $time }で自分に激突
story-died = { $time }でミス
story-by =
    .shell = { $time }でからに激突
    .crate = { $time }で木箱に激突
    .lock = { $time }で錠前に激突
    .skin = { $time }でぬけがらに激突
    .flood = { $time }で水没
    .mine = { $time }で爆発
    .poison = { $time }で毒にやられた
    .hunger = { $time }で力つきた
story-goal = { $time }で目標達成
story-exit = { $time }で出口に到着
story-solved = クリア
story-unsolved = 未クリア
story-filled = { $time }で全マス制覇
story-time = { $time }で時間切れ
story-ended = { $time }で終了
race-won = { $own }対{ $ghost }であなたの勝ち
race-tied = { $own }対{ $ghost }で引き分け
race-lost = { $own }対{ $ghost }でゴーストの勝ち
sets-no-record = { $mark }のため記録には残りません
counts-as-slowed = 速度{ $percent }%の記録に入ります
medal-won = { $medal }メダル獲得
medal-near = { $medal }まであと{ $count }点
    .by-time = { $medal }まであと{ seconds }
    .in-turns = { $medal }まであと{ turns }
    .unfinished = { $time }以内のクリアで{ $medal }
play-again = もう一度
rewind = 巻き戻す
    .value = 直前から練習
    .party = ラウンドを取り消す
watch-replay = リプレイを見る

## The journey

turns = { $count }手
journey = 冒険
    .stars = 星 { $count }/{ $most }
    .world = ワールド{ $number }/{ $count }
    .target = 星{ $count }つ：{ $mark }
    .puzzle = パズル。{ $target }
    .timed = タイムアタック。{ $target }
    .locked = 前のレベルをクリアかスキップしよう。
    .map = マップ
    .next-world = 次のワールド
    .finished = これが最後のレベル。おみごと！
next-level = 次のレベル
skip-level = スキップ
solution = お手本
watch-solution = お手本を見る
first-to = { $goal }点先取
stuck = 行き止まり。一手もどそう。

## The levels' names

level-first-bite = 最初の一口
level-hedgerows = 生け垣
level-take-your-time = あわてずに
level-while-you-are-small = 小さいうちに
level-garden-gate = 庭の門
level-two-keys = 二つのカギ
level-knot = 結び目
level-apple-thief = りんご泥棒
level-whirlpool = うずしお
level-same-way-out = 向きはそのまま
level-undertow = 引き波
level-no-way-back = 戻れない
level-round-the-world = 世界一周
level-eddies = 渦の道
level-blocked-drain = 詰まった管
level-high-tide = 満ち潮
level-heave = よいしょ
level-deliveries = 配達
level-round-the-corner = 曲がり角
level-lights-out = 消灯
level-wrong-pad = そっちじゃない
level-night-shift = 夜勤
level-parcel-post = 小包
level-night-hunt = 夜の狩り
level-about-face = 回れ右
level-pendulum = 振り子
level-thin-ice = 薄い氷
level-figure-skating = フィギュア
level-icicles = つらら
level-ski-lift = リフト
level-one-stroke = 一筆書き
level-ice-duel = 氷上の決闘
level-twin-flames = 双子の炎
level-odd-couple = でこぼこコンビ
level-short-fuse = 短い導火線
level-bellows = ふいご
level-furnace = 溶鉱炉
level-full-house = 満員
level-masterpiece = 最高傑作
level-dragons = ドラゴン

## Tiles

tile-floor = 床
    .about = タイルやライバルを消す。
tile-wall = 壁
tile-food = エサ
tile-exit = 出口
    .about = エサを全部食べて出口へ。
tile-key = カギ
tile-door = 扉
    .about = カギを全部取ると扉が開く。
tile-crate = 木箱
    .about = すべての印に木箱を押そう。
tile-pad = 印
tile-portal = ポータル
    .about = 入ると、対のポータルから同じ向きに出る。
tile-one-way = 一方通行
    .about = 矢印には逆らえない。
tile-snake = ヘビ
    .about = しっぽから頭へ描く。
tile-rival = ライバル
    .about = CPUが動かすヘビ。

## The editor

create = つくる
    .value = 自分のレベル
my-levels = マイレベル
    .empty = 作ったレベルも受け取ったレベルも、ここに保存されます。
    .unnamed = レベル{ $number }
    .copy-of = { $level }のコピー
    .kept = マイレベルに保存しました。
    .deleted = 削除しました。
    .full = 保存できるのは{ $most }個までです。どれかをファイルに保存してから削除してください。
    .received = 受け取ったレベル
    .mode-files = モードファイル
    .forked = 別のウィンドウでこのレベルが変更されました。こちらは{ $level }として続けます。
    .medals-gone = メダルはこのルールに合いません。元に戻すと復元されます。
new-level = 新しいレベル
open-file = ファイルを開く
arrived = ファイル
    .about = 保存したものはマイレベルにあります。開くファイルを選んでください。
    .kept = 保存しました
    .kept-already = 保存済み
    .not-kept = 未保存
edit = 編集
edit-copy = コピーを編集
keep-level = 保存する
rename-level = 名前を変える
copy-level = 複製する
delete-level = 削除
undo-delete = 削除を取り消す
save-file = ファイルに保存
level-rules = ルール
share-level = 共有
    .about = レベル全体が入っているので、サーバーは不要です。
    .as-link = リンクをコピー
    .as-code = コードをコピー
try-level = 試す
back-to-editor = エディターに戻る
back-to-level = レベルに戻る
level-name = 名前
    .done = 決定
    .erase = 消す
    .letters = あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんがぎぐげござじずぜぞだでどばびぶべぼぱぴぷぺぽゃゅょっー1234567890
tool-pen = ペン
tool-line = 直線
tool-box = 四角
tool-fill = 塗りつぶし
tool-zoom = ズーム
    .about = 押すと拡大・縮小、ドラッグで移動。
tool-mirror = 対称
    .about = 反対側にも描く。
    .left_right = 左右
    .top_bottom = 上下
    .both = 上下左右
problem =
    .lone-portal = 対のないポータルがあります。
    .sealed = マークの場所へはたどり着けません。
    .no-key = カギのない扉は最初から開いています。
    .stuck-crate = 押せない木箱があります。
    .no-crate = 印に対して木箱が足りません。
proof =
    .solved = { $turns }でクリア可能
    .can-be-won = クリア可能
    .impossible = クリア不可能
    .searching = 解き方を探しています
    .unknown = 調べきれません。自分で試してみよう。
    .no-goal = 出口も目標もないので、スコアを競います。
    .has-rivals = ライバルがいる場合は遊んで確かめよう。
    .nothing-to-draw = このゲームには描けません。ルールを見てください。

## Other games' levels

import-bent = まっすぐ置けないので、ヘビを曲げました。
import-starts = { $count }か所のスタートのうち、最初だけを使います。
import-wraps = nSnakeのテレポート設定と同じく、外壁をなくして端をつなげました。
import-sealed = 届かない床{ $count }マスにはエサが出ません。
import-warp = ワープ{ $warp }は1マスのポータル{ $digit }になりました。
    .now-two-way = ワープ{ $warp }は1マスの双方向ポータル{ $digit }になりました。
    .dropped = ワープ{ $warp }は対か番号が足りないので床にしました。
import-character = { $character } はGNOME Nibblesの文字ではなく、nSnakeに必要な `start` の行もありません
import-ragged = この行の幅は{ $count }ですが、最初の行は{ $width }です
import-size = レベルの大きさが{ $width }×{ $height }です。各辺は4から256にしてください
import-no-start = ヘビのスタート位置がありません
import-no-map = `start` と `end` の行の間にマップがありません
import-no-room = スタート位置 { $cell } にヘビが入りません

## Replays

replays = リプレイ
    .about = プレイを見返したり、ゴーストと対戦したり、友だちに送ったりできます。
last-run = 前回のプレイ
paste = リンクかコードを貼り付け
opening-replay = リプレイを読み込み中
    .progress = { $percent }%完了
challenge = 挑戦状
    .about = { $mode }、タイム { $time }。超えられるかな？
    .marks = このプレイの注記：{ $marks }
challenges = 挑戦状
    .about = 受け取ったリプレイとミックスです。
race-ghost = ゴーストと対戦
viewer-back = 戻る
viewer-play = 再生
viewer-again = 再生
viewer-take-over = ここからプレイ
viewer-show-path = ルート
viewer-hide-path = 隠す
viewer-tick = { $number }歩目
replay-ended = リプレイが終わりました
autopilot-ended = オートプレイが終わりました

## Records

records = 記録
    .totals = プレイ{ $runs }回、合計{ $points }点、プレイ時間 { $time }。
    .with-longest = { $totals }最長記録 { $length }。
    .empty = モードごとのベスト10がここに並びます。
    .gone = この記録はもうありません
    .streak = 連続{ days }
    .of-days = 日ごとのベスト記録です。
    .place = { $place }位  { $result }
    .entry = スコア { $score }、長さ { $length }、タイム { $time }
    .board = { $width }×{ $height }、{ $tick }
    .layout = 配置{ $number }
    .attempts = 挑戦{ $count }回
    .splits = ベストラップ　{ $splits }
delete-table = この記録を削除
    .question = ベスト記録、リプレイ、メダルや星が消えます。合計は残ります。
later-days = 新しい日付へ
earlier-days = 古い日付へ
month = { $year }年{ $month }月
weekday = { $day ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}

## Skins and foods

looks = きせかえ
    .value = もようとエサ
    .skins = もよう
    .foods = エサ
    .locked = 未獲得
    .plain = このテーマでは見た目は変わりません。
    .earned = きせかえに追加：{ $names }
goal =
    .points = 合計得点：{ $done }/{ $needed }
    .length = ヘビの長さ：{ $done }/{ $needed }
    .dailies = デイリーを遊んだ日数：{ $done }/{ $needed }
    .medals = { $medal }メダルのモード：{ $done }/{ $needed }
skin-native = いつもの
skin-tiger = トラ
skin-river = 川
skin-ladybird = テントウムシ
skin-candy = キャンディ
skin-racer = レーサー
skin-patchwork = つぎはぎ
skin-neon = ネオン
skin-peacock = クジャク
skin-royal = ロイヤル
food-apple = リンゴ
food-cherries = サクランボ
food-orange = オレンジ
food-strawberry = イチゴ
food-grapes = ブドウ
food-cheese = チーズ
food-melon = スイカ
food-doughnut = ドーナツ

## Settings

settings = 設定
language = 言語
sound = 効果音
    .off = サウンド オフ
    .on = サウンド オン
music = BGM
mute = ミュート
fullscreen = フルスクリーン
theme = テーマ
    .of-mode = モード標準
reduced-motion = 動きを減らす
game-speed = ゲーム速度
    .note = 記録は速度別
two-buttons = 2ボタン操作
    .note = 左折と右折だけ
screen-arrows = 画面の方向キー
show-splits = ラップ
    .note = ベストと比較
show-presses = 入力表示
rumble = 振動
export = 書き出し
    .value = 全データを1ファイルに
    .left-out = バックアップに含まれません：{ $reason }。
import = 読み込み
    .value = バックアップから
    .from-browser = ブラウザの記録は、書き出してからここで読み込めます。
    .from-link = リンク内のバックアップ
    .runs = プレイ
    .levels = レベル
    .themes = テーマ
    .damaged = 一部を読み込めません。
    .add = 追加する
    .add-with-settings = 設定も読み込む
    .keeps-settings = 今の設定はそのまま
    .replaces-settings = 今の設定は置き換わります
    .done = 読み込みました
    .done-in-part = 一部を読み込みました
    .left-out = 読み込めなかったもの（{ $what }）：{ $reason }。
    .unsaved = まだ保存できません。ファイルは残しておいてください。
undo-import = 読み込みを取り消す
    .until = 次のプレイか終了まで
    .done = 読み込みを取り消しました。
    .too-late = その後に記録が変わったため、取り消せません。
leave-frame = ここでは記録が消えてしまいます。

theme-meadow = 草原
theme-contrast = くっきり
theme-lagoon = ラグーン
theme-orchard = 果樹園
theme-dusk = 夕暮れ
theme-frost = 霜
theme-orchid = オーキッド
theme-ember = 残り火
theme-terminal = ターミナル
theme-track = トラック
theme-graph = 方眼紙
theme-sand = 砂地
theme-panel = 電光板

## Keys and buttons

controls = 操作設定
    .about = 操作を選び、新しいキーかボタンを押してください。「戻る」で中止します。
    .binding = { $keys }  ·  パッド { $button }
    .listening = キーかボタンを押す
    .pad-button = パッドの{ $button }
    .traded = { $control }は「{ $other }」で使用中だったため、「{ $other }」と「{ $action }」を入れ替えました。
reset-controls = すべて初期化
    .done = 操作設定を初期状態に戻しました。
    .question = 設定したキーとボタンがすべて初期状態に戻ります。
action-up = 上へ
action-down = 下へ
action-left = 左へ
action-right = 右へ
action-confirm = 決定
action-back = 戻る
action-pause = ポーズ
action-restart = やり直す
action-mute = ミュート
action-undo = もどす

arrow-keys = 矢印キー
d-pad = 十字キー
key =
    .Up = 上
    .Down = 下
    .Left = 左
    .Right = 右
    .Enter = Enter
    .Escape = Esc
    .Space = スペース
    .Tab = Tab
    .Backspace = Backspace
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .PageUp = Page Up
    .PageDown = Page Down
    .CapsLock = Caps Lock
    .ShiftLeft = 左Shift
    .ShiftRight = 右Shift
    .ControlLeft = 左Ctrl
    .ControlRight = 右Ctrl
    .AltLeft = Alt
    .AltRight = 右Alt
    .Numpad = テンキー{ $key }

## For screen readers and the window's title

status =
    .title = タイトル
    .ready = 準備完了
    .countdown = よーい
    .playing = プレイ中。スコア { $score }
    .ended = { $ending }。スコア { $score }
    .watching = 再生中。スコア { $score }
    .watched = 再生中。スコア { $score }。プレイは終了しました
    .window = Coil：{ $state }

## Notices

pad-lost = パッドの接続が切れました。
    .shared = いずれかのパッドの接続が切れました。
    .of-player = プレイヤー{ $number }のパッドの接続が切れました。
copied = コピーしました。友だちに送ってみよう。
no-clipboard = クリップボードが使えないため、ターミナルに出力しました。
clipboard-empty = クリップボードに文字がありません。先にリンクかコードをコピーしてください。
nothing-pasted = 何も貼り付けられていません。先にリンクかコードをコピーしてください。
downloaded = { $detail } をダウンロードしました。
unreadable-drop = ブラウザが { $file } を読み込めません
needs-gesture = ブラウザの制限により、キー、クリック、タップのいずれかで操作してください。
cannot-open = 開けません：{ $reason }
cannot-copy = コピーできません：{ $reason }。
cannot-continue = 再開できません：{ $reason }。
cannot-export = 書き出せません：{ $reason }。
cannot-save = 保存できません：{ $reason }。プレイは続けられます。
saving-works = 保存できるようになりました。
finished-elsewhere = そのプレイは別のウィンドウで再開または終了されました。
not-kept = 保存できません：{ $reason }。
exported = { $file } に書き出しました
how-to-import = バックアップをこのウィンドウにドロップするか、{ $folder } に置いてください
dialog =
    .is-open = ファイルの選択画面はすでに開いています。
    .cancelled = ファイルは選ばれませんでした。
    .missing = ファイルの選択画面がありません。このウィンドウにドロップしてください。
stored-newer = { $file } は新しいCoilのものなので書き換えません。変更は終了するまで有効です。
stored-unreadable = { $file } を読み込めませんでした。{ $aside } として残してあります。
stored-repaired = { $file } の一部を読み込めませんでした。残りは使用中で、元のファイルは { $aside } として残してあります。
own-file-unread = { $reason }。ファイルはそのままです。
rules-reloaded = 保存されたルールで再スタートしました。
rules-stay = { $reason }。直前の正しいルールを使います。
theme-stays = { $reason }。直前の正しいテーマを使います。
bad-seed = シードは0から{ $most }までの整数にしてください。
no-language = { $language }をダウンロードできませんでした。オンラインのときに選び直してください。
trying-translation = ゲームを閉じるまで、この翻訳を使います。

## Reasons

disk-full = ディスクがいっぱいです
folder-read-only = データフォルダが読み取り専用です
folder-locked = 別のCoilのウィンドウが応答していません
no-home-folder = ホームフォルダがありません。--data-dir を指定してください
folder-unusable = データフォルダを使えません（{ $reason }）
browser-storage-full = ブラウザの保存領域がいっぱいです
browser-storage-blocked = ブラウザの保存領域がブロックされています
no-room =
    .storage = 保存する空きがありません
    .levels = マイレベルの上限は{ $most }件です
    .challenges = 挑戦状の上限は{ $most }件です
folder-at-limit = { $folder }/ の上限は{ $most }ファイルです
too-many-files = 一度に開けるのは{ $most }ファイルまでです
cannot-read = { $file } を読み込めません：{ $reason }
io-not-found = ファイルがありません
io-denied = アクセス権がありません
io-is-folder = これはフォルダです
io-not-folder = フォルダのはずの場所にファイルがあります
io-other = システムエラー { $code }
no-such-mode = `{ $name }` というモードはありません。`{ $nearest }` のことですか？
no-such-theme = `{ $name }` というテーマはありません。`{ $nearest }` のことですか？
no-such-language = `{ $name }` という言語はありません。{ $tags } から選んでください
unknown-kind-of-play = このCoilはその遊び方に対応していません
for-one-player = 「{ $mode }」は1人用です
too-many-snakes = ステージに出せるヘビは{ $most }匹までです
no-room-for-snakes = 「{ $mode }」のステージにヘビ{ $count }匹は入りません
backup-too-large = バックアップが上限の64 MiBを超えています
backup-newer = 新しいCoilのバックアップです。Coilを更新してください
backup-unreadable = Coilの完全なバックアップではありません。設定の「書き出し」で作成してください
replay-no-code = Coilのリプレイではありません。コードは "{ $prefix }" で始まります
replay-damaged = リプレイが途切れているか、書き換えられています。全体をコピーし直してください
replay-newer = 新しいCoilのリプレイ（形式{ $version }）です。Coilを更新してください
replay-too-large = リプレイが上限の1 MiBを超えています
replay-too-long = リプレイが上限の{ $most }歩を超えています
replay-rules = リプレイのルール
level-in-link = レベルのルール
    .damaged = レベルが途切れているか、書き換えられています。全体をコピーし直してください
    .newer = 新しいCoilのレベル（形式{ $version }）です。Coilを更新してください
    .too-large = レベルが上限の1 MiBを超えています

## What is wrong with a file

file-error = { $file }：{ $reason }
    .on-line = { $file } { $line }行目：{ $reason }
    .in-column = { $file } { $line }行目 { $column }文字目：{ $reason }
file-too-large = ファイルが上限の1 MiBを超えています
file-not-text = UTF-8のテキストではありません。UTF-8で保存してください
file-binary = テキストファイルではないため、Coilでは開けません
file-empty = ファイルが空か、キーがありません。モードには`name`などのキーが1つ以上必要です
file-misnamed = プレーンテキストにして、拡張子 .toml で保存してください
file-past-limit = { $folder }/ の{ $count }個のファイルのうち、最初の{ $most }個だけを読み込みます
file-newer = `format` が { $version } ですが、このCoilが読めるのは { $newest } までです。Coilを更新してください
ftl-misnamed = it.ftl や pt-PT.ftl のように、言語コードをファイル名にしてください
ftl-invalid = Fluentの書式が正しくありません
ftl-too-deep = かっこの入れ子が深すぎます

toml-invalid = TOMLの書式が正しくありません：{ $reason }
toml-check-line = この行の引用符、かっこ、等号を確認してください
toml-twice = このキーまたはテーブルが重複しています
toml-unclosed = ここから始まる文字列の最後に { $quotes } が必要です
toml-many-lines = 複数行の文字列は引用符3つで囲みます。最初の行の前に { $key } = """、最後の行の後に """ を書いてください
toml-write = { $key } = { $value } と書いてください
toml-quote-name = 名前は "{ $name }" のように引用符をつけて書いてください
toml-no-break-space = この行にノーブレークスペースがあります。半角スペースに直してください
toml-curly-quotes = この行に曲がった引用符があります。半角のまっすぐな引用符を使ってください
toml-fenced = 前後の ``` の行を削除してください

key-unknown = `{ $key }` というキーはありません。`{ $nearest }` のことですか？
key-must-be = `{ $key }` には { $wanted }を指定してください
key-must-be-not = `{ $key }` には { $found } ではなく、{ $wanted }を指定してください
key-must-be-table = `{ $key }` は [{ $key }] のようなテーブルにしてください
wanted-value = TOMLの値
wanted-word = { $words } のいずれか
wanted-number = { $least }から{ $most }までの整数
wanted-flag = trueかfalse
wanted-text = 引用符で囲んだ文字列
wanted-colour = "#a6e85c" のような色
wanted-cell = [4, 7] のようなマス
wanted-list = { $wanted }のリスト

rule-needs = `{ $key }` を { $value } にできるのは `{ $needed }` のときだけです
rule-too-much-food = `food.count` はマスの数（{ $cells }）以下にしてください
rule-medal-points = `{ $key }` は `{ $other }` より高い点数にしてください
rule-medal-seconds = `{ $key }` は `{ $other }` より短い秒数にしてください
rule-medal-turns = `{ $key }` は `{ $other }` より少ない手数にしてください
rule-solution = `play.solution` は1ティックごとに U、D、L、R、'.' で書いてください
rule-map-disagrees = `{ $key }` は { $given } ですが、マップでは { $drawn } です。このキーを削除してください
rule-unknown-option = `play.options` の `{ $key }` というキーはありません。`{ $nearest }` のことですか？
rule-twists-in-file = `twists` はファイルでのみ設定できます
rule-twists-need-snakes = `twists` には `game = "snake"` が必要です
rule-twist-is-off = 特殊ルール `{ $name }` はオフです。`twists` に "{ $name }" を追加するか、その設定を削除してください
rule-twists-clash = `twists` に `{ $first }` と `{ $second }` は同時に指定できません：{ $reason }
rule-twist-lacks-room = 盤面がせまく、特殊ルール `{ $name }` を使えません
rule-too-many-bots = `play.bots` はヘビの数より小さくしてください
clash-shed-trails = 動かないしっぽはぬけがらを残せません
rule-unknown-twist = `twists` の特殊ルール `{ $name }` はこのプログラムにありません。`{ $nearest }` のことですか？違う場合はCoilを更新してください
rule-foreign-twist = `twists` の特殊ルール `{ $name }` はこのプログラムにありません。対応するプログラムで開いてください
rule-snake-count = `start.snakes` のヘビは{ $count }匹ではなく、1～{ $most }匹にしてください
rule-snake-short = `start.snakes` のヘビは2マス以上の長さにしてください
rule-snake-broken = `start.snakes` で { $first } の次が { $second } ですが、体のマスは隣り合っている必要があります
rule-snakes-misplaced = `start.snakes` のヘビが { $place }にあります。空いている床を選んでください
rule-snake-misplaced = `{ $key }` によりヘビが { $place }に置かれます。床に収まるよう `snake.head`、`snake.heading`、`snake.length` を調整してください
rule-food-misplaced = `start.food` のエサが { $place }にあります。空いている床を選んでください
place-off-board = { $cell }（[0, 0]～{ $last } のステージの外）
place-on-wall = { $cell }（壁の上）
place-on-snake = { $cell }（ヘビの上）
place-on-food = { $cell }（ほかのエサの上）
place-on-tile = { $cell }（ふさがったタイルの上）
map-advice = 床は '.'、壁は '#'、タイルは * k K b o E ^ v < > と1から9で書いてください
map-spaces = `board.map` の床がスペースになっています。{ map-advice }
map-space = `board.map` の{ $row }行目にスペースがあります。{ map-advice }
map-character = `board.map` の{ $row }行目に { $character } があります。{ map-advice }
map-portal = `board.map` にポータル{ $digit }が{ $count }個あります。各数字は2個か0個にしてください
map-ragged = `board.map` の{ $row }行目は{ $count }マスですが、1行目は{ $width }マスです。各行の長さをそろえてください
map-size = `board.map` が{ $width }×{ $height }です。各辺は4～256にしてください

## The page around the game

page-description = デイリー、リプレイ、ゴースト対戦、4人パーティーが楽しめるヘビゲーム。
page-canvas = Coil。矢印キーとEnterキーで操作します。
page-loading = 読み込み中
page-reload = 再読み込み
page-done = 完了
page-copy = コピー
page-needs-script = CoilにはJavaScriptが必要です。
page-needs-webgl = CoilにはWebGL2が必要ですが、このブラウザでは使えないか無効になっています。ハードウェアアクセラレーションを有効にするか、別のブラウザをお試しください。
page-graphics-lost = ブラウザが描画を停止したため、ゲームを一時停止しました。再読み込みすると続きから遊べます。
page-download-failed = Coilをダウンロードできませんでした。接続を確認して、再読み込みしてください。
page-cannot-start = Coilを起動できませんでした：{ $detail }
page-copy-this = これをコピーして友だちに送ってください。
page-paste-here = リンクかコードを貼り付けてください。
page-frame-forgets = 他のサイトの中では、ブラウザを閉じると記録とレベルが消えます。Coilのページなら保存され、今のデータも引き継げます。
page-own-address = Coilのページを開く
page-stay = ここで遊ぶ
