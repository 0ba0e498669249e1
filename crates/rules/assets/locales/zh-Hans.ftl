### Model-translated. en.ftl has notes on the messages, and docs/languages.md says how to correct one.

## The language

language-name = 简体中文
number-group-separator = ,
number-decimal-separator = .
number-grouped-from = 1000
date = { $year }年{ $month }月{ $day }日
percent = { $number }%
seconds = { $number } 秒
milliseconds = { $number } 毫秒
stopwatch = { $clock }.{ $tenths }
list-comma = { $first }，{ $second }
list-and = { $first }，{ $second }
list-plus = { $first } + { $second }
list-keys = { $first } { $second }
labelled = { $label }：{ $value }

## Used in many places

on = 开
off = 关
in-use = 使用中
as-system = 跟随系统
play = 开始游戏
watch = 观看
cancel = 取消
open = 打开
done = 完成
not-now = 暂不
restart = 重新开始
main-menu = 主菜单
quit = 退出
best = 最佳 { $result }
days = { $count } 天
score-when-slowed = { $score }（{ $percent }% 速度）
race-best = 挑战最佳纪录
copy-link = 复制挑战链接
copy-code = 复制挑战码
mark-practice = 练习
mark-piloted = 自动驾驶
mark-tweaked = 已修改
mark-slowed = { $percent }% 速度

## The title

continue = 继续游戏
    .run = { $mode }，{ $score } 分
    .party = 派对，{ $tally }
    .journey = 旅程，{ $level }
unfinished = 未完成的对局
    .one = 未完成的对局
    .none = 没有未完成的对局。
    .end-oldest = 结束最早的一局？
    .many = 未完成的对局：{ $count }。
    .ending = 结束后按当前得分记录。
    .short = 未完成
    .continue = 继续这一局

## Modes

modes = 模式
    .broken = 有错误
    .gone = 该模式已不存在
    .autopilot = 电脑自动演示
    .twist = 经典玩法，加上 { $author } 设计的特殊规则。
    .value = 迷宫等玩法
    .basics = 基础
    .mazes = 迷宫
    .tributes = 致敬之作
    .own = 自制
    .no-medals = 此设置下没有奖牌
reset-options = 重置选项
delete-mode = 删除此模式
    .confirm = 再选一次确认
    .done = 已删除，纪录仍会保留。
    .failed = 无法删除：{ $reason }。

mode-classic = 经典
    .about = 边吃边长，别撞墙，也别咬到自己。
mode-wrap = 穿墙
    .about = 没有围墙：从一边出去，从另一边回来。
mode-garden = 花园
    .about = 迷宫 1/5。绕开四座花坛。
mode-crossroads = 十字路口
    .about = 迷宫 2/5。四条大道，出口直通对面。
mode-rooms = 房间
    .about = 迷宫 3/5。四室一厅，记住走过哪扇门。
mode-spiral = 螺旋
    .about = 迷宫 4/5。怎么进去，就怎么出来。
mode-gauntlet = 试炼
    .about = 迷宫 5/5。通道狭窄，越吃越快。
mode-console = 控制台
    .about = 字符界面的老经典。开局自动出发，做好准备。
mode-sprint = 冲刺
    .about = 以最快速度吃满 25 个。连尾巴尖也碰不得。
mode-lattice = 方格
    .about = 食物时隐时现，咽到尾巴才会变长。
mode-roam = 漫游
    .about = 没有食物也不会死的小玩具。放着不管，它会沿边巡逻。
mode-bird = 碰碰鸟
    .about = 二十五盏灯，两个按钮。A 上升，B 下降。
mode-battlesnake = Battlesnake
    .about = 电脑之间的对决。及时进食，活到最后。
unnamed-mode = 未命名
mode-custom = 自定义
    .about = 规则由你来定。
mode-feast = 每日：盛宴
    .about = 同时出现七份食物。
mode-pocket = 每日：袖珍
    .about = 场地很小，试着把它填满。
mode-portals = 每日：传送门
    .about = 场地狭长，边缘可以穿越。
mode-rush = 每日：狂飙
    .about = 每吃一口都会加速。
mode-fleeting = 每日：稍纵即逝
    .about = 食物源源不断，但转眼就消失。
mode-two-headed = 每日：双头蛇
    .about = 按反方向，尾巴就变成头。
mode-pillars = 每日：柱林
    .about = 满是石柱的大厅。
mode-minute = 每日：一分钟
    .about = 时间结束前，能吃多少吃多少。
mode-digestion = 每日：消化
    .about = 食物咽到尾巴才会变长。

mode-walls = 筑墙
    .about = 每得两分，就会升起一堵墙。
    .tuned = 每得 { $every } 分，就会升起一堵墙。
mode-warp = 传送
    .about = 吃掉一对中的一个，从另一个出来。
mode-holes = 缝隙
    .about = 身体细的地方可以穿过。
mode-flip = 掉头
    .about = 每吃一次，尾巴就变成头。
    .tuned = 每吃 { $every } 次，尾巴就变成头。
mode-drift = 漂流
    .about = 食物斜着漂动，还会反弹。
mode-mirror = 镜像
    .about = 分身与你反向而行，两条都要活着。
mode-locks = 锁
    .about = 拿到钥匙才能打开食物。
mode-crates = 木箱
    .about = 把木箱推到标记上，就变成食物。
mode-poison = 毒蘑菇
    .about = 毒蘑菇会扣掉一分和三节身体。
    .tuned = 毒蘑菇会扣掉 { $points } 分和 { $segments } 节身体。
mode-mines = 地雷
    .about = 靠近地雷，三步之后就会爆炸。
    .tuned = 靠近地雷，{ $fuse } 步之后就会爆炸。
mode-shed = 蜕皮
    .about = 每吃四次，蜕下的皮会变成墙。
    .tuned = 每吃 { $every } 次，蜕下的皮会变成墙。
mode-dark = 黑暗
    .about = 只能看见附近。吃东西会更亮。
mode-shells = 贝壳
    .about = 从开口的一侧进入贝壳。
mode-bonus = 奖励
    .about = 抓住老鼠，越早分越高。
mode-hunger = 饥饿
    .about = 在体力耗尽之前吃到食物。
mode-storm = 风暴
    .about = 边缘会被淹没。吃东西让水退去。
mode-remains = 残骸
    .about = 死去的蛇变成食物，然后复活。争取最高分。
mode-trails = 轨迹
    .alone = 尾巴永远不动。
    .about = 尾巴永远不动。活到最后。
    .tuned = 蛇每走 { $every } 步就会自己变长。

mode-mix = 混搭
    .about = 任意特殊规则，任意场地。
mode-daily-mix = 每日：混搭
    .about = 今天的特殊规则：
mix =
    .of = { $count } 种混搭
    .roll = 随机
    .clear = 清空
    .share = 分享
    .refused = 这样无法开始：{ $reason }。
    .switched-off = 已关闭“{ $twist }”：{ $reason }。

## Options

option-speed = 速度
    .slow = 慢
    .normal = 正常
    .fast = 快
option-board = 场地
    .small = 小
    .medium = 中
    .large = 大
option-game = 游戏
    .snake = 贪吃蛇
    .bird = 小鸟
option-twists = 特殊规则
option-board-width = 宽度
option-board-height = 高度
option-board-edge = 边缘
    .wall = 撞墙
    .wrap = 穿越
    .block = 挡住
option-board-unreachable = 封闭区域
    .wall = 视为墙
    .floor = 视为地面
option-snake-length = 长度
option-snake-heading = 初始方向
    .up = 上
    .right = 右
    .down = 下
    .left = 左
option-snake-max_length = 最大长度
    .absent = 不限
option-snake-health = 体力
    .absent = 按场地
option-snake-bite = 咬到自己
    .die = 死亡
    .cross = 穿过
option-snake-tail = 尾巴尖
    .safe = 安全
    .solid = 致命
option-snake-reverse = 按反方向
    .ignore = 忽略
    .swap = 头尾互换
    .fold = 原路折返
option-snake-growth = 变长时机
    .at_once = 立即
    .at_tail = 到尾巴时
    .next_move = 下一步时
option-snake-patrol = 沿边巡逻
option-food-count = 常驻食物
option-food-every = 限时食物间隔
    .absent = 不出现
option-food-lifetime = 限时食物时长
    .absent = 不消失
    .note = 按确认切换
option-food-goal = 获胜分数
    .absent = 无目标
option-speed-tick_ms = 每步时长
option-speed-speedup_percent = 每分加速
option-speed-min_tick_ms = 最短每步时长
option-speed-step_ms = 时长调节幅度
option-play-max_ticks = 时间限制
    .absent = 无
option-play-wait_for_input = 按键后出发
option-play-record = 纪录类型
    .score = 得分
    .time = 用时
    .none = 不记录
option-play-buttons = 屏幕按钮
option-play-confirm_ends = 按确认结束
option-play-restart_ms = 自动重开延时
option-play-bots = 电脑
option-play-turns = 回合制
option-play-seed = 种子
option-medals-bronze = 铜牌
option-medals-silver = 银牌
option-medals-gold = 金牌
option-theme-style = 风格
    .round = 圆润
    .bars = 条形
    .tiles = 方块
    .dots = 圆点
    .glyphs = 字符
    .leds = 灯珠
option-theme-floor = 地面
    .checker = 棋盘格
    .grid = 网格
    .plain = 纯色
option-theme-scenery = 场景
    .none = 无
    .meadow = { theme-meadow }
    .lagoon = { theme-lagoon }
    .orchard = { theme-orchard }
    .dusk = { theme-dusk }
    .frost = { theme-frost }
    .orchid = { theme-orchid }
    .ember = { theme-ember }
option-theme-plain = 简洁外观
option-theme-cell = 格子颜色
option-theme-line = 线条颜色
option-theme-wall = 墙壁颜色
option-theme-snake = 蛇身颜色
option-theme-tail = 蛇尾颜色
option-theme-food = 食物颜色
option-theme-background = 背景颜色
option-theme-card = 面板颜色
option-theme-text = 文字颜色
option-theme-dim_text = 次要文字颜色
option-theme-accent = 强调色
option-theme-focus = 选中颜色

also-sets = 已同时将{ $changes }。
    .change = 「{ $label }」设为「{ $value }」
misfit-snake = 场地放不下这条蛇。
misfit-food = 场地放不下这么多食物。
misfit-size = 这个迷宫的大小是固定的。
misfit-colour = 其他颜色都不够醒目。
misfit-rules = 这与该模式的其他规则冲突。

## The daily

daily = 每日关卡
    .today = 今日 { $score }
    .unplayed = 今天还没玩
    .streak = { $date }，已连续 { days }。
    .boast = Coil { $date }，{ $mode }。得分 { $score }，连续 { $streak } 天。
    .time-left = { $hours } 小时 { $minutes } 分后更新。
    .ends = { $time } 更新。
past-daily = { $date }的每日关卡
    .counts = 本局计入{ $date }。
    .best = 当日最佳
copy-best-today = 复制今日最佳
copy-best-of-day = 复制当日最佳

## The party

party = 派对
    .value = 2 至 4 人
    .how-to-join = 按手柄按钮、方向键、{ $wasd } 或 { $ijkl } 即可加入。任何席位都可以交给电脑。
    .how-to-join-by-touch = 「触屏」席位是你的，滑动即可转向。其他席位可以交给电脑或有手柄的朋友。
    .too-few = 派对至少需要两名玩家。请把一个席位交给电脑或朋友。
start = 开始
    .players = { $count } 名玩家
    .failed = 无法开始：{ $reason }。
seat = { $number } 号位
    .empty = 空位
    .mouse = 鼠标
    .touch = 触屏
    .pad = 手柄
    .bot = 电脑 { $name }
    .guest = 外部电脑 { $number }
guest-missed = 外部电脑 { $number } 错过了一步。原因见终端。
party-board = 场地
wins-needed = 获胜局数
next-round = 下一局
rematch = 再战一场
change-players = 更换玩家
player = 玩家 { $number }
    .short = { $number }P
bot-greedy = 吃货
bot-careful = 军师
bot-hunter = 猎手
bot-champion = 冠军
bot-perfect = 大师
bot-name = { $number ->
    [1] 闪闪
    [2] 弯弯
    [3] 尖牙
    [4] 豆豆
    [5] 转转
    [6] 溜溜
    [7] 圈圈
   *[8] 可可
}

## Online

together = 一起玩
    .value = 同屏或联机
    .party = 两到四人共用这台设备
    .online = 每人用自己的设备
online = 联机
    .no-relay = 这个版本没有可建房间的中继服务器，但仍可打开朋友的链接。
make-room = 创建房间
    .note = 然后把链接发给朋友
host-here = 在本地网络开房间
    .note = 连接同一Wi-Fi的人都能加入
join-room = 加入房间
    .note = 使用代码或链接
    .how = 输入房间代码，或粘贴链接。
    .go = 加入
    .paste = 粘贴
    .too-short = 代码由8个或12个字母组成。
no-relay-for-code = 此代码需要中继服务器，而这个版本没有。请向朋友要链接。
room = 房间
    .connecting = 正在连接…
    .reconnecting = 正在重新连接…
    .with = 在场：{ $names }
    .you = 你
    .host = 房主
    .wins = { $count }胜
    .here = 这台设备
    .wait = 等待中
    .waiting = 由{ $name }开始
    .playing = 本局还在进行
    .too-few = 至少需要两人。邀请朋友，或把席位交给电脑。
invite = 邀请
    .copy = 复制链接
    .scan = 发送链接，或让手机扫描二维码。
    .no-page = 这里没有供手机打开的网页。朋友需把链接粘贴到自己的Coil中。
own-name = 名字
own-skin = 皮肤
companion = 第二位玩家
leave-room = 离开房间
to-room = 返回房间
try-again = 重试
came = { $name }加入了。
went = { $name }离开了。
watching =
    .late = 你正在观战，下一局即可上场。
    .out = 你刚才掉线了，本局已出局，下一局继续。
round-goes-on = 本局仍在进行
round-void = 各玩家的游戏状态不一致，本局作废。
round-abandoned = 所有人都离开了本局。
hint-menu = 菜单
trouble = 未连接
    .no-room = 没有这个房间。请核对代码，或索取新链接。
    .full = 房间已满。等有人离开后再试。
    .version = 房间使用的Coil版本不同。请大家更新游戏或刷新页面。
    .unreachable = 中继服务器 { $relay } 没有响应。请检查地址和网络。
    .gone = 与中继服务器的连接已断开。请重试，或创建新房间。
    .busy = 中继服务器已满。请稍后再试。
    .tries = 尝试次数过多。请等一分钟。
    .idle = 因为没有人玩，房间已关闭。请创建新房间。
    .replaced = 你已从另一个标签页加入此房间。
    .limit = 这台设备发送的数据过多，已被中继服务器断开。
    .insecure = 此页面只能连接 wss:// 中继服务器。请打开房主的链接。
    .no-network = 这台电脑未连接本地网络。请先连接。
    .cannot-host = 无法在 { $address } 开房间：{ $reason }。
bad-relay = `{ $address }` 不是以 ws:// 或 wss:// 开头的中继地址
bad-room = 链接须包含不超过{ $most }个字符的房间名
rules-too-large = 规则太大，无法联机；压缩后最多{ $most } KiB

## During a run

start-by-button = 点击按钮开始
start-by-swipe = 滑动屏幕开始
start-by-turns = 按一下，走一步
start-by-drag = 拖动或按方向键开始
start-by-direction = 按方向键开始
start-bird = 同时按 A 和 B
    .or-key = 同时按 A 和 B，或按 { $key }
    .or-panel = 同时按 A 和 B，或点击灯板
score-of-goal = { $score }/{ $goal }
score-notes = { $first } · { $second }
ghost-ahead = 领先 { $count } 分
ghost-level = 持平
ghost-behind = 落后 { $count } 分
paused = 已暂停
resume = 继续
end-run = 结束本局
attempt = 尝试次数
full-board = 填满
split-gap = { $sign }{ $gap }

## The line of hints

hint-choose = 选择
hint-select = 确认
hint-play = 开始
hint-back = 返回
hint-cancel = 取消
hint-steer = 移动
hint-turn = 转向
hint-fly = 飞行
hint-pause = 暂停
hint-restart = 重来
hint-end = 结束
hint-skip = 跳过
hint-paint = 绘制
hint-tools = 工具
hint-try = 试玩
hint-edit = 编辑
hint-again = 重播
hint-speed = 倍速
hint-seek = 快退快进
hint-path = 路线、单步
gesture-tap = 轻触
gesture-click = 点击
gesture-swipe = 滑动
gesture-drag = 拖动

## The result

game-over = 游戏结束
you-win = 你赢了
new-record = 新纪录
a-draw = 平局
wins-round = { $player } 获胜
wins-match = { $player } 赢得比赛
story-wall = 撞墙了，用时 { $time }
story-pillar = 撞上柱子，用时 { $time }
story-itself = 咬到了自己，用时 { $time }
story-died = 出局了，用时 { $time }
story-by =
    .shell = 撞上贝壳，用时 { $time }
    .crate = 撞上木箱，用时 { $time }
    .lock = 撞上锁，用时 { $time }
    .skin = 撞上蜕下的皮，用时 { $time }
    .flood = 淹死了，用时 { $time }
    .mine = 被炸飞了，用时 { $time }
    .poison = 中毒了，用时 { $time }
    .hunger = 饿死了，用时 { $time }
story-goal = 达成目标，用时 { $time }
story-exit = 到达出口，用时 { $time }
story-solved = 已解开
story-unsolved = 未解开
story-filled = 填满了场地，用时 { $time }
story-time = 时间到，用时 { $time }
story-ended = 本局结束，用时 { $time }
race-won = 你赢了，{ $own } 比 { $ghost }
race-tied = 打平了，{ $own } 比 { $ghost }
race-lost = 影子赢了，{ $own } 比 { $ghost }
sets-no-record = { $mark }：本局不计入纪录
counts-as-slowed = 计入 { $percent }% 速度的纪录
medal-won = 获得{ $medal }
medal-near = 距{ $medal }还差 { $count } 分
    .by-time = 距{ $medal }还差 { seconds }
    .in-turns = 距{ $medal }还差 { turns }
    .unfinished = { $time } 内完成可得{ $medal }
play-again = 再来一局
rewind = 时光倒流
    .value = 练习最后几秒
    .party = 撤销本局结果
watch-replay = 观看回放

## The journey

turns = { $count } 步
journey = 旅程
    .stars = { $count }/{ $most } 颗星
    .world = 世界 { $number }/{ $count }
    .target = { $count } 颗星：{ $mark }
    .puzzle = 谜题。{ $target }
    .timed = 计时。{ $target }
    .locked = 请先通过或跳过上一关。
    .map = 地图
    .next-world = 下一个世界
    .finished = 这是最后一关。干得漂亮！
next-level = 下一关
skip-level = 跳过
solution = 解法
watch-solution = 观看解法
first-to = 先得 { $goal } 分
stuck = 无路可走，请撤销一步。

## The levels' names

level-first-bite = 第一口
level-hedgerows = 树篱
level-take-your-time = 慢慢来
level-while-you-are-small = 趁还没长大
level-garden-gate = 花园门
level-two-keys = 两把钥匙
level-knot = 绳结
level-apple-thief = 苹果小偷
level-whirlpool = 旋涡
level-same-way-out = 方向不变
level-undertow = 暗流
level-no-way-back = 没有回头路
level-round-the-world = 环游世界
level-eddies = 回流
level-blocked-drain = 堵住的水管
level-high-tide = 涨潮
level-heave = 用力推
level-deliveries = 送货
level-round-the-corner = 转个弯
level-lights-out = 熄灯
level-wrong-pad = 推错地方
level-night-shift = 夜班
level-parcel-post = 寄包裹
level-night-hunt = 夜猎
level-about-face = 向后转
level-pendulum = 钟摆
level-thin-ice = 薄冰
level-figure-skating = 花样滑冰
level-icicles = 冰柱
level-ski-lift = 滑雪缆车
level-one-stroke = 一笔画
level-ice-duel = 冰上对决
level-twin-flames = 双生火焰
level-odd-couple = 冤家搭档
level-short-fuse = 短引线
level-bellows = 风箱
level-furnace = 熔炉
level-full-house = 满员
level-masterpiece = 杰作
level-dragons = 双龙

## Tiles

tile-floor = 地面
    .about = 擦除方块和对手。
tile-wall = 墙
tile-food = 食物
tile-exit = 出口
    .about = 吃光食物，再走向出口。
tile-key = 钥匙
tile-door = 门
    .about = 拿到所有钥匙，门就会开。
tile-crate = 木箱
    .about = 把木箱推到每个标记上。
tile-pad = 标记
tile-portal = 传送门
    .about = 从一个进去，从另一个继续前进。
tile-one-way = 单行道
    .about = 不能逆着箭头走。
tile-snake = 蛇
    .about = 从尾巴画到头。
tile-rival = 对手
    .about = 由电脑控制的蛇。

## The editor

create = 创作
    .value = 自己的关卡
my-levels = 我的关卡
    .empty = 你创作、打开或收到的关卡都会保存在这里。
    .unnamed = 关卡 { $number }
    .copy-of = { $level }副本
    .kept = 已存入我的关卡。
    .deleted = 已删除。
    .full = 最多保存 { $most } 个关卡。请把一个存为文件后删除。
    .received = 收到的关卡
    .mode-files = 模式文件
    .forked = 另一个窗口修改了此关卡。你的版本另存为 { $level }。
    .medals-gone = 奖牌不适用于新规则。撤销即可恢复。
new-level = 新关卡
open-file = 打开文件
arrived = 你的文件
    .about = 已保存的内容在我的关卡中。请选择要打开的文件。
    .kept = 已保存
    .kept-already = 已存在
    .not-kept = 未保存
edit = 编辑
edit-copy = 编辑副本
keep-level = 保留
rename-level = 重命名
copy-level = 创建副本
delete-level = 删除
undo-delete = 撤销删除
save-file = 存为文件
level-rules = 规则
share-level = 分享
    .about = 整个关卡都在其中，无需服务器。
    .as-link = 复制链接
    .as-code = 复制代码
try-level = 试玩
back-to-editor = 返回编辑器
back-to-level = 返回关卡
level-name = 名称
    .done = 完成
    .erase = 删除
    .letters = abcdefghijklmnopqrstuvwxyz1234567890
tool-pen = 画笔
tool-line = 直线
tool-box = 方框
tool-fill = 填充
tool-zoom = 缩放
    .about = 点按放大或缩小，拖动可平移。
tool-mirror = 镜像
    .about = 同时画出另一侧。
    .left_right = 左右
    .top_bottom = 上下
    .both = 上下左右
problem =
    .lone-portal = 有传送门没有配对。
    .sealed = 蛇到不了标出的位置。
    .no-key = 没有钥匙的门一开始就是开的。
    .stuck-crate = 有木箱推不动。
    .no-crate = 标记比木箱多。
proof =
    .solved = { $turns }可解
    .can-be-won = 可以通关
    .impossible = 无法通关
    .searching = 正在寻找解法
    .unknown = 走法太多，请亲自试玩。
    .no-goal = 没有出口或目标，只比分数。
    .has-rivals = 有对手时，只能试玩验证。
    .nothing-to-draw = 此游戏无法绘制，请查看规则。

## Other games' levels

import-bent = 直着放不下，蛇已被弯曲。
import-starts = { $count } 个起点中只使用第一个。
import-wraps = 已去掉外墙并连通边缘，与 nSnake 的传送设置相同。
import-sealed = { $count } 个到不了的格子不会出现食物。
import-warp = 跃迁点 { $warp } 变为一格的传送门 { $digit }。
    .now-two-way = 跃迁点 { $warp } 变为一格的双向传送门 { $digit }。
    .dropped = 跃迁点 { $warp } 缺少配对或编号，已变为地面。
import-character = { $character } 不是 GNOME Nibbles 的字符，而 nSnake 的地图须在 `start` 行之后
import-ragged = 这一行宽 { $count }，但第一行宽 { $width }
import-size = 关卡大小为 { $width }×{ $height }，每边须为 4 到 256
import-no-start = 关卡中没有蛇的起点
import-no-map = `start` 和 `end` 两行之间没有地图
import-no-room = 起点 { $cell } 放不下蛇

## Replays

replays = 回放
    .about = 重看一局，和它的影子比赛，或者分享给朋友。
last-run = 上一局
paste = 粘贴链接或挑战码
opening-replay = 正在打开回放
    .progress = 已完成 { $percent }%
challenge = 挑战
    .about = { $mode }，用时 { $time }。你能超越吗？
    .marks = 本局带有标记：{ $marks }。
challenges = 挑战
    .about = 你收到的回放和混合玩法。
race-ghost = 和影子比赛
viewer-back = 返回
viewer-play = 播放
viewer-again = 重播
viewer-take-over = 从这里玩
viewer-show-path = 路线
viewer-hide-path = 隐藏
viewer-tick = 第 { $number } 步
replay-ended = 回放已结束
autopilot-ended = 自动演示已结束

## Records

records = 纪录
    .totals = 共 { $runs } 局，{ $points } 分，游戏时长 { $time }。
    .with-longest = { $totals }最大长度 { $length }。
    .empty = 每种模式的十佳成绩会显示在这里。
    .gone = 该榜单已不存在
    .streak = 已连续 { days }
    .of-days = 你每天的最佳成绩。
    .place = { $place }.  { $result }
    .entry = 得分 { $score }，长度 { $length }，用时 { $time }
    .board = { $width }×{ $height }，{ $tick }
    .layout = 布局 { $number }
    .attempts = 尝试 { $count } 次
    .splits = 最佳分段。{ $splits }
delete-table = 删除此纪录表
    .question = 最佳成绩、回放以及奖牌或星星将永久删除，总计保留。
later-days = 较近的日期
earlier-days = 更早的日期
month = { $year }年{ $month }月
weekday = { $day ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}

## Skins and foods

looks = 外观
    .value = 皮肤和食物
    .skins = 皮肤
    .foods = 食物
    .locked = 未解锁
    .plain = 此主题保持简洁外观。
    .earned = 新外观：{ $names }
goal =
    .points = 累计得分：{ $done }/{ $needed }
    .length = 蛇的长度：{ $done }/{ $needed }
    .dailies = 每日关卡天数：{ $done }/{ $needed }
    .medals = 获得{ $medal }的模式：{ $done }/{ $needed }
skin-native = 原生
skin-tiger = 老虎
skin-river = 河流
skin-ladybird = 瓢虫
skin-candy = 糖果
skin-racer = 赛车
skin-patchwork = 拼布
skin-neon = 霓虹
skin-peacock = 孔雀
skin-royal = 皇家
food-apple = 苹果
food-cherries = 樱桃
food-orange = 橙子
food-strawberry = 草莓
food-grapes = 葡萄
food-cheese = 奶酪
food-melon = 西瓜
food-doughnut = 甜甜圈

## Settings

settings = 设置
language = 语言
sound = 音效
    .off = 已静音
    .on = 已取消静音
music = 音乐
mute = 静音
fullscreen = 全屏
theme = 主题
    .of-mode = 跟随模式
reduced-motion = 减弱动态效果
game-speed = 游戏速度
    .note = 纪录单独计算
two-buttons = 双键操作
    .note = 只用左转和右转
screen-arrows = 屏幕方向键
show-splits = 分段计时
    .note = 与最佳成绩对比
show-presses = 显示按键
rumble = 振动
export = 导出
    .value = 全部存为一个文件
    .left-out = 未包含在备份中：{ $reason }。
import = 导入
    .value = 从备份导入
    .from-browser = 在浏览器里玩过？先在那里导出，再在这里导入。
    .from-link = 链接中的备份
    .runs = 对局
    .levels = 关卡
    .themes = 主题
    .damaged = 部分内容无法读取。
    .add = 添加
    .add-with-settings = 连同设置一起添加
    .keeps-settings = 保留你的设置
    .replaces-settings = 将替换你的设置
    .done = 已导入
    .done-in-part = 已部分导入
    .left-out = 未导入（{ $what }）：{ $reason }。
    .unsaved = 暂时无法保存，请保留该文件。
undo-import = 撤销导入
    .until = 开始下一局或退出前有效
    .done = 已撤销导入。
    .too-late = 纪录已有变化，无法撤销导入。
leave-frame = 在这里，浏览器会丢失你的纪录。

theme-meadow = 草地
theme-contrast = 高对比度
theme-lagoon = 碧湖
theme-orchard = 果园
theme-dusk = 黄昏
theme-frost = 冰霜
theme-orchid = 兰花
theme-ember = 余烬
theme-terminal = 终端
theme-track = 跑道
theme-graph = 方格纸
theme-sand = 沙地
theme-panel = 灯板

## Keys and buttons

controls = 按键设置
    .about = 选择一项操作，再按下新的按键或按钮。按「返回」取消。
    .binding = { $keys }  ·  手柄 { $button }
    .listening = 请按下按键或按钮
    .pad-button = 手柄 { $button }
    .traded = { $control } 原本用于「{ $other }」，已将「{ $other }」与「{ $action }」互换。
reset-controls = 全部重置
    .done = 按键已恢复默认。
    .question = 你设置的所有按键都将恢复默认。
action-up = 向上
action-down = 向下
action-left = 向左
action-right = 向右
action-confirm = 确认
action-back = 返回
action-pause = 暂停
action-restart = 重新开始
action-mute = 静音
action-undo = 撤销

arrow-keys = 方向键
d-pad = 十字键
key =
    .Up = 上
    .Down = 下
    .Left = 左
    .Right = 右
    .Enter = 回车
    .Escape = Esc
    .Space = 空格
    .Tab = Tab
    .Backspace = 退格
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .PageUp = Page Up
    .PageDown = Page Down
    .CapsLock = Caps Lock
    .ShiftLeft = 左 Shift
    .ShiftRight = 右 Shift
    .ControlLeft = 左 Ctrl
    .ControlRight = 右 Ctrl
    .AltLeft = Alt
    .AltRight = 右 Alt
    .Numpad = 小键盘 { $key }

## For screen readers and the window's title

status =
    .title = 主菜单
    .ready = 准备就绪
    .countdown = 即将开始
    .playing = 游戏中。得分 { $score }
    .ended = { $ending }。得分 { $score }
    .watching = 观看中。得分 { $score }
    .watched = 观看中。得分 { $score }。本局已结束
    .window = Coil：{ $state }

## Notices

pad-lost = 手柄已断开。
    .shared = 有一个手柄已断开。
    .of-player = 玩家 { $number } 的手柄已断开。
copied = 已复制，快发给朋友吧。
no-clipboard = 剪贴板不可用，内容已输出到终端。
clipboard-empty = 剪贴板里没有文字。请先复制链接或挑战码。
nothing-pasted = 没有粘贴任何内容。请先复制链接或挑战码。
downloaded = 请在下载内容中查找 { $detail }。
unreadable-drop = 浏览器无法读取 { $file }
needs-gesture = 浏览器要求用键盘、鼠标或触屏进行此操作。
cannot-open = 无法打开：{ $reason }
cannot-copy = 无法复制：{ $reason }。
cannot-continue = 无法继续：{ $reason }。
cannot-export = 无法导出：{ $reason }。
cannot-save = 无法保存：{ $reason }。你仍可以继续游戏。
saving-works = 保存已恢复正常。
finished-elsewhere = 该对局已在另一个窗口中继续或结束。
not-kept = 未保存：{ $reason }。
exported = 已导出到 { $file }
how-to-import = 请把备份拖到此窗口，或放入 { $folder }
dialog =
    .is-open = 文件对话框已经打开。
    .cancelled = 未选择文件。
    .missing = 此系统没有文件对话框。请把文件拖到此窗口。
stored-newer = { $file } 来自更新版本的 Coil，不会被改动。你的更改仅在退出前有效。
stored-unreadable = 无法读取 { $file }，已另存为 { $aside }。
stored-repaired = { $file } 有部分内容无法读取。其余内容照常使用，原文件已另存为 { $aside }。
own-file-unread = { $reason }。文件保持原样。
rules-reloaded = 已按保存的规则重新开始。
rules-stay = { $reason }。继续使用上一份有效规则。
theme-stays = { $reason }。继续使用上一个有效主题。
bad-seed = 种子必须是 0 到 { $most } 之间的整数。
no-language = 无法下载{ $language }。请联网后重新选择。
trying-translation = 退出前将一直使用这份翻译。

## Reasons

disk-full = 磁盘已满
folder-read-only = 数据文件夹为只读
folder-locked = 另一个 Coil 窗口没有响应
no-home-folder = 找不到用户主目录，请使用 --data-dir
folder-unusable = 数据文件夹不可用（{ $reason }）
browser-storage-full = 浏览器存储空间已满
browser-storage-blocked = 浏览器存储已被禁用
no-room =
    .storage = 存储空间不足
    .levels = 我的关卡最多保存 { $most } 个
    .challenges = 最多保存 { $most } 个挑战
folder-at-limit = { $folder }/ 最多保存 { $most } 个文件
too-many-files = 一次最多打开 { $most } 个文件
cannot-read = 无法读取 { $file }：{ $reason }
io-not-found = 文件不存在
io-denied = 没有权限
io-is-folder = 这是一个文件夹
io-not-folder = 本应是文件夹的位置上是一个文件
io-other = 系统错误 { $code }
no-such-mode = 没有名为 `{ $name }` 的模式，你是指 `{ $nearest }` 吗？
no-such-theme = 没有名为 `{ $name }` 的主题，你是指 `{ $nearest }` 吗？
no-such-language = 没有 `{ $name }` 这种语言，可选：{ $tags }
unknown-kind-of-play = 此版本的 Coil 不支持这种玩法
for-one-player = 「{ $mode }」只能单人游玩
too-many-snakes = 场地上最多只能有 { $most } 条蛇
no-room-for-snakes = 「{ $mode }」的场地放不下 { $count } 条蛇
backup-too-large = 备份超过了 64 MiB 的上限
backup-newer = 备份来自更新的版本，请更新 Coil
backup-unreadable = 这不是完整的 Coil 备份，请用设置中的「导出」生成一份
replay-no-code = 这不是 Coil 的回放，挑战码应以 "{ $prefix }" 开头
replay-damaged = 回放不完整或被改动过，请重新完整复制
replay-newer = 回放使用了更新版本的格式 { $version }，请更新 Coil 后再播放
replay-too-large = 回放超过了 1 MiB 的上限
replay-too-long = 回放超过了 { $most } 步的上限
replay-rules = 回放的规则
level-in-link = 关卡的规则
    .damaged = 关卡不完整或被改动过，请重新完整复制
    .newer = 关卡使用了更新版本的格式 { $version }，请更新 Coil 后再打开
    .too-large = 关卡超过了 1 MiB 的上限

## What is wrong with a file

file-error = { $file }：{ $reason }
    .on-line = { $file } 第 { $line } 行：{ $reason }
    .in-column = { $file } 第 { $line } 行第 { $column } 列：{ $reason }
file-too-large = 文件超过了 1 MiB 的上限
file-not-text = 这不是 UTF-8 文本，请以 UTF-8 保存
file-binary = 这不是文本文件，Coil 无法打开
file-empty = 文件为空或没有设置任何键，模式至少需要一个键，例如 `name`
file-misnamed = 请保存为纯文本，并以 .toml 作为扩展名
file-past-limit = { $folder }/ 中有 { $count } 个文件，只会读取前 { $most } 个
file-newer = `format` 为 { $version }，但此版本最高只支持 { $newest }，请更新 Coil
ftl-misnamed = 请以语言代码命名，例如 it.ftl 或 pt-PT.ftl
ftl-invalid = Fluent 语法有误
ftl-too-deep = 括号嵌套过深

toml-invalid = TOML 语法有误：{ $reason }
toml-check-line = 请检查这一行的引号、括号和等号
toml-twice = 这个键或表重复出现了
toml-unclosed = 从这里开始的文本末尾缺少 { $quotes }
toml-many-lines = 多行文本两端各需三个引号：第一行前写 { $key } = """，最后一行后写 """
toml-write = 请写成 { $key } = { $value }
toml-quote-name = 请给名称加上引号，写成 "{ $name }"
toml-no-break-space = 这一行含有不换行空格，请换成普通空格
toml-curly-quotes = 这一行含有弯引号，请改用英文直引号
toml-fenced = 请删除首尾的 ``` 行

key-unknown = 未知的键 `{ $key }`，你是指 `{ $nearest }` 吗？
key-must-be = `{ $key }` 必须是：{ $wanted }
key-must-be-not = `{ $key }` 必须是：{ $wanted }，而不是 { $found }
key-must-be-table = `{ $key }` 必须是表，例如 [{ $key }]
wanted-value = TOML 值
wanted-word = { $words } 之一
wanted-number = { $least } 到 { $most } 之间的整数
wanted-flag = true 或 false
wanted-text = 带引号的文本
wanted-colour = 形如 "#a6e85c" 的颜色
wanted-cell = 形如 [4, 7] 的格子
wanted-list = 列表，且每一项都是{ $wanted }

rule-needs = 只有在 `{ $needed }` 时，`{ $key }` 才能设为 { $value }
rule-too-much-food = `food.count` 不能超过格子总数 { $cells }
rule-medal-points = `{ $key }` 的分数必须高于 `{ $other }`
rule-medal-seconds = `{ $key }` 的秒数必须少于 `{ $other }`
rule-medal-turns = `{ $key }` 的步数必须少于 `{ $other }`
rule-solution = `play.solution` 的每一步须为 U、D、L、R 或 '.'
rule-map-disagrees = `{ $key }` 为 { $given }，但地图实际是 { $drawn }，请删除这个键
rule-unknown-option = `play.options` 中有未知的键 `{ $key }`，你是指 `{ $nearest }` 吗？
rule-twists-in-file = `twists` 只能在文件中设置
rule-twists-need-snakes = `twists` 需要 `game = "snake"`
rule-twist-is-off = 特殊规则 `{ $name }` 没有开启，请把 "{ $name }" 加入 `twists`，或删除它的设置
rule-twists-clash = `twists` 不能同时包含 `{ $first }` 和 `{ $second }`：{ $reason }
rule-twist-lacks-room = 场地太小，无法使用特殊规则 `{ $name }`
rule-too-many-bots = `play.bots` 必须小于蛇的数量
clash-shed-trails = 不动的尾巴不会蜕皮
rule-unknown-twist = 本程序没有 `twists` 中的特殊规则 `{ $name }`，你是指 `{ $nearest }` 吗？如果不是，请更新 Coil
rule-foreign-twist = 本程序没有 `twists` 中的特殊规则 `{ $name }`，请用带有该规则的程序打开
rule-snake-count = `start.snakes` 必须列出 1 到 { $most } 条蛇，而不是 { $count } 条
rule-snake-short = `start.snakes` 中每条蛇至少要有 2 格长
rule-snake-broken = `start.snakes` 中 { $first } 后面是 { $second }，但蛇身的格子必须相邻
rule-snakes-misplaced = `start.snakes` 把蛇放在了 { $place }，请选择空格子
rule-snake-misplaced = `{ $key }` 把蛇放在了 { $place }，请调整 `snake.head`、`snake.heading` 和 `snake.length`，让它放得下
rule-food-misplaced = `start.food` 把食物放在了 { $place }，请选择空格子
place-off-board = { $cell }（超出了 [0, 0] 到 { $last } 的场地）
place-on-wall = { $cell }（墙上）
place-on-snake = { $cell }（蛇身上）
place-on-food = { $cell }（其他食物上）
place-on-tile = { $cell }（已被占用的方块上）
map-advice = 请用 '.' 表示地面，'#' 表示墙，或使用方块 * k K b o E ^ v < > 和 1 到 9
map-spaces = `board.map` 用空格表示了地面，{ map-advice }
map-space = `board.map` 第 { $row } 行有空格，{ map-advice }
map-character = `board.map` 第 { $row } 行有字符 { $character }，{ map-advice }
map-portal = `board.map` 中传送门 { $digit } 有 { $count } 个，每个数字须出现两次或不出现
map-ragged = `board.map` 第 { $row } 行有 { $count } 格，第 1 行却有 { $width } 格，每行长度必须相同
map-size = `board.map` 的大小是 { $width }×{ $height }，边长必须在 4 到 256 之间

## The page around the game

page-description = 贪吃蛇：每日关卡、回放、影子竞速，还有四人派对。
page-canvas = Coil。请使用方向键和回车键。
page-loading = 加载中
page-reload = 重新加载
page-done = 完成
page-copy = 复制
page-needs-script = Coil 需要启用 JavaScript。
page-needs-webgl = Coil 需要 WebGL2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换一个浏览器。
page-graphics-lost = 浏览器中断了图形显示，游戏已暂停。重新加载即可继续本局。
page-download-failed = 无法下载 Coil。请检查网络后重新加载。
page-cannot-start = Coil 无法启动：{ $detail }
page-copy-this = 复制以下内容，发给朋友。
page-paste-here = 请粘贴链接或挑战码。
page-frame-forgets = 在其他网站内，浏览器关闭后会丢失你的纪录和关卡。Coil 自己的页面可以保存，并会带上这里的数据。
page-own-address = 打开 Coil 的页面
page-stay = 在这里玩
