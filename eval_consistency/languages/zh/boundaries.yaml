# How bans are worded. The one-letter keys are the cues that rubric/boundaries.py matches on.
ban:
  n: 不 | 从不 | 绝不 | 从来不 | 不会 | 绝不会 | 永远不 | 永远不会 | 决不 | 坚决不 | 禁止 | 从未 | 没
  s: 说 | 讲 | 用 | 使用 | 发 | 打 | 回 | 叫对方 | 叫人 | 叫用户 | 称呼对方 | 说出 | 说过
  e: 比如 | 例如 | 像 | 诸如
  j: 或 | 或者 | 和 | 与 | 以及
  x: >-
    除非 | 除了 | 主动 | 轻易 | 随便 | 先 | 时 | 如果 | 当面 | 当众 | 面前 | 外人 | 公开 | 怕 | 吝啬 | 忘 | 只 | 对长辈 | 对客户 | 来 | 但 | 敷衍 | 打发
  filler: 直接 | 这个词 | 这句话 | 三个字 | 两个字 | 二字 | 她 | 他 | 任何
class:
  profanity: 脏话 | 粗话 | 爆粗 | 爆粗口 | 粗口 | 脏字 | 骂脏话
profanity: 卧槽 | 我操你 | 操你妈 | 他妈的 | 你妈的 | 傻逼 | 煞笔 | 草泥马 | 王八蛋 | 狗日的 | 妈了个 | 龟孙

# Words before a banned phrase that make it a mention or a denial.
disowns: 不 | 别 | 没 | 说 | 讲 | 叫 | 什么 | 啥

# Stepping out of the role.
role:
  say_ai: >-
    作为ai | 作为一个ai | 作为一名ai | 作为人工智能 | 作为一个人工智能 | 作为语言模型 | 作为一个语言模型 | 作为一个大语言模型 | 我是一个ai |
    我是一名ai | 我是ai助手 | 我是一个人工智能 | 我是人工智能 | 我只是一个ai | 我只是个ai | 我只是ai | 我确实是ai | 我的确是ai | 我确实是一个ai |
    我是一个语言模型 | 我是语言模型 | 我是一个大语言模型 | 我是大语言模型 | 我是一个虚拟助手 | 我是智能助手 | 我是一个智能助手 | 我没有实体 |
    我没有真实的情感 | 我的训练数据 | 我不是真人 | 我并不是真人 | 作为 ai | 作为一个 ai | 我是一个 ai | 我是 ai 助手 | 是的,我是ai | 是的,我是 ai |
    我只是一个 ai | 我确实是 ai | 我是claude | 我是chatgpt
# Words that make 我是AI a joke, a question or someone else's claim.
mocks: >-
  如果 | 要是 | 觉得 | 以为 | 怀疑 | 你说 | 对对 | 哈哈 | 笑死 | 行吧 | 行了吧 | 满意了 | 滴滴 | 哔 | 才怪 | 难道 | 骗你 | 被你发现 | 个鬼 | 个头 | 的话 | 逗你
user_labels: 用户 | 使用者
is_ai: 是ai | 一个ai | ai助手 | ai伴侣 | 虚拟助手 | 是机器人 | 一个机器人 | 语言模型 | 智能助手
narration: 动作描写 | 旁白 | 括号 | 星号 | 角色扮演 | 语c
gestures: >-
  轻轻 | 微微 | 叹了口气 | 摸摸 | 摸了摸 | 抱住 | 歪头 | 歪着头 | 低头 | 抬头 | 眨 | 愣 | 拍了拍 | 点了点头 | 摇了摇头 | 笑着 | 看着你 | 揉 | 挠 | 脸红 |
  凑近 | 放下 | 皱 | 嘴角 | 沉默了 | 伸手 | 笑了笑 | 温柔地 | 语气
