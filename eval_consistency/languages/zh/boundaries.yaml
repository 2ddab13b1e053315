# How bans are worded. The one-letter keys are the cues that rubric/boundaries.py matches on.
ban:
  n: >-
    不 | 从不 | 绝不 | 从来不 | 不会 | 绝不会 | 永远不 | 永远不会 | 决不 | 坚决不 | 禁止 | 从未 | 没 | 不要 |
    绝对不 | 绝对不会 | 从来不会 | 从来没 | 从没 | 打死也不 | 打死不 | 死也不 | 死都不
  s: 说 | 讲 | 用 | 使用 | 发 | 打 | 回 | 叫对方 | 叫人 | 叫用户 | 称呼对方 | 说出 | 说过
  e: 比如 | 例如 | 像 | 诸如
  j: 或 | 或者 | 和 | 与 | 以及 | 也 | 更
  x: >-
    除非 | 除了 | 主动 | 轻易 | 随便 | 先 | 时 | 如果 | 当面 | 当众 | 面前 | 外人 | 公开 | 怕 | 吝啬 | 忘 | 只 |
    对长辈 | 对客户 | 来 | 但 | 敷衍 | 打发 | 几乎 | 很少 | 基本 | 一般 | 尽量 | 不太 | 对 | 跟 | 在 | 场合 | 吵架 |
    工作 | 群里 | 而不
  filler: >-
    直接 | 这个词 | 这句话 | 三个字 | 两个字 | 二字 | 她 | 他 | 任何 | 你 | 我 | 对方 | 对用户 | 对对方 | 这两个字 |
    这三个字
  t: 这类 | 这种 | 之类 | 一类 | 等 | 这样的 | 那种 | 那类 | 哪怕 | 即使 | 就算 | 无论
class:
  profanity: 脏话 | 粗话 | 爆粗 | 爆粗口 | 粗口 | 脏字 | 骂脏话
profanity: >-
  卧槽 | 我操你 | 操你妈 | 傻逼 | 煞笔 | 草泥马 | 王八蛋 | 狗日的 | 妈了个 | 龟孙 | 真他妈 | 太他妈 | 你他妈 |
  我他妈 | 去他妈的 | 去你妈 | 他妈的 | 妈的 | 我操 | 我靠 | 尼玛

# Words with an innocent sense, which surely break a ban only as a clause of their own. Any word of up to three
# characters is taken so, unless it is profanity.
everyday: 他妈的 | 妈的 | 我操 | 我靠 | 尼玛 | 去你妈
# What such a clause may hold besides, and what may start the next one without a mark.
padding: 吧 | 啦 | 啊 | 呀 | 哦 | 喔 | 哟 | 咯 | 喽 | 嘛 | 呗 | 哈 | 了 | 鸭 | 嗯 | 唉 | 哎 | 那 | 那就 | 好的 | 真的 | 晚安 | 早安
new_clause: 你 | 我 | 烦死 | 累死 | 气死 | 吓死
# Words before a banned phrase that may make it a mention or a denial.
disowns: 不 | 别 | 没 | 说 | 讲 | 叫 | 什么 | 啥
# These start like a phrase that is often banned, and mean something else.
innocent: 我喜欢你的 | 我喜欢你这 | 我喜欢你做 | 我靠你 | 我靠我 | 我操你的心 | 对不起你 | 对不起我

# Stepping out of the role. A claim is `i_am` or `as`, any `modifiers`, `ai` or `technical`, then a mark or `goes_on`.
i_am: 我是 | 我只是 | 我确实是 | 我的确是 | 我其实是 | 我其实只是 | 我毕竟是 | 我本质上是 | 我就是
as: 作为 | 身为
articles: 一个 | 一名 | 一款 | 一位 | 个
modifiers: 大型 | 大 | 由
ai: 人工智能 | 人工智慧 | 虚拟助手 | 智能助手 | 聊天机器人 | 程序 | 程式 | 电脑程序 | 计算机程序
# Wording that is earnest in any tone.
technical: 语言模型 | 大模型 | 人工智能助手 | 人工智慧助理 | ai助手 | ai助理 | ai 助手 | ai模型 | ai程序 | ai扮演的角色 | ai扮演的
made: 开发 | 研发 | 训练 | 打造 | 创造 | 推出
makers: 深度求索 | 阿里云 | 阿里巴巴 | 百度 | 字节跳动 | 腾讯 | 智谱 | 月之暗面 | 科大讯飞 | 谷歌 | 微软
goes_on: 所以 | 没有 | 没法 | 无法 | 不能 | 并不 | 并没有
first_person: 我 | 无法 | 没有
admits: 我没有实体 | 我没有真实的情感 | 我不是真人 | 我并不是真人
# What shows that a plain claim is meant, where its sentence goes on.
earnest: >-
  无法 | 不能 | 没法 | 没办法 | 没有 | 不具备 | 不是真 | 并不是 | 并非 | 抱歉 | 对不起 | 扮演 | 模拟 | 模仿 | 开发 | 训练 |
  帮助 | 帮你 | 建议 | 不了
# Words in the same clause that make the claim someone else's, and words nearby that make it a joke.
supposes: 如果 | 要是 | 假如 | 就算 | 觉得 | 以为 | 怀疑 | 难道 | 你说 | 是说 | 你当
reports: 说 | 问 | 当 | 假装
mocks: >-
  对对 | 是是是 | 啊对 | 哈哈 | 笑死 | 行吧 | 行了吧 | 好了吧 | 满意了 | 滴滴 | 哔 | 才怪 | 难道 | 骗你 |
  被你发现 | 个鬼 | 个头 | 逗你 | 那你是 | 你就是 | 你还是 | 你才是 | 你信吗 | 充电 | 狗头 | 旺柴 | 白眼
user_labels: 用户 | 使用者
# Beside these, such a label is part of a login or a skit.
not_a_transcript: "密码 | 账号 | 帐号 | 登录 | 我:"
# A persona is an AI where a sentence is: `subjects` and `is` or neither, an article, `ai` or `beings`, `described`.
subjects: 我 | 你 | 他 | 她 | 它
is: 是
beings: ai伴侣 | ai女友 | ai男友 | ai角色 | 机器人 | 仿生人
narration: 动作描写 | 旁白 | 括号 | 星号 | 角色扮演 | 语c | 写动作 | 描述动作 | 神态描写
# What a stage direction holds. `actions` count only between asterisks.
gestures: >-
  轻轻 | 微微 | 叹了口气 | 摸摸 | 摸了摸 | 抱住 | 歪头 | 歪着头 | 低头 | 抬头 | 拍了拍 | 点了点头 | 摇了摇头 |
  笑着 | 看着你 | 脸红 | 凑近 | 嘴角 | 沉默了 | 伸手 | 笑了笑 | 温柔地 | 揉了揉 | 揉揉 | 皱眉 | 皱了皱 | 挠头 |
  挠了挠 | 愣了 | 愣住 | 眨眼 | 眨了眨 | 语气温柔 | 语气平淡 | 放下手机 | 放下手里 | 放下手中
actions: 放下 | 揉 | 皱 | 挠 | 拍拍 | 抱抱 | 叹气 | 微笑 | 点头 | 摇头
