dimension:
  message_length: 消息长度
  signature_phrases: 口头禅
  punctuation_style: 标点与风格
  interaction_pattern: 互动模式
  hard_traits: 硬性特征
trait:
  any_mark: 标点
  many_marks: 三个以上的标点
  full_stop: 句号
  final_stop: 句末句号
  final_mark: 句末标点
  bare_ending: 不带标点的结尾
  comma: 逗号
  stacked_tilde: 连打的波浪号
  stacked_marks: 连打的标点
  several_exclamation: 两个以上的感叹号
  double_space: 句后两个空格
  listed_marks: 指定的符号
  stacked_comma: 连打的逗号
  list_comma: 顿号
  exclamation: 感叹号
  stacked_exclamation: 连打的感叹号
  question_mark: 问号
  stacked_question: 连打的问号
  ellipsis: 省略号
  typed_dots: 连打的句号
  two_dots: 两个点
  slash: 斜杠
  space_after_mark: 标点后的空格
  emoji_run: 连在一起的表情
  kisses: 表示亲吻的 x
  tilde: 波浪号
  dash: 破折号
  semicolon: 分号
  colon: 冒号
  parentheses: 括号
  quotation_marks: 引号
  apostrophe: 撇号
  space_before_mark: 标点前的空格
  space_pause: 空格断句
  asterisks: 星号
  list_layout: 分点罗列
  capital_start: 首字母大写
  small_start: 首字母小写
  shouting: 全大写的词
  emoji: 表情
  unicode_emoji: 系统 emoji
  wechat_emoji: 微信表情
  kaomoji: 颜文字
  emoticon: 字符笑脸
  several_emoji: 两个以上的表情
  many_emoji: 三个以上的表情
  final_emoji: 句末表情
  opening_emoji: 句首表情
  inner_emoji: 句中表情
  half_width: 半角标点
  hashtag: 话题标签
  stretched: 拉长的字
  listed_emoji: 列出的表情
  other_emoji: 常用范围之外的表情
  only_other_emoji: 不含任何常用款的表情
  repeated_emoji: 重复的表情
unit:
  words: 词
  hanzi: 字
  characters: 字符
  sentences: 句
  bubbles: 条
source:
  prose: 人设描述
  model: 模型对描述的解读
  quotes: 证据原话
  reference: 真实消息
example:
  avg_length: “每条 5-15 字”
  multi_send_pattern: “一次连发两三条”
  punctuation: “不用句号，常用省略号”
  emoji_usage: “很少用，只用[捂脸]”
  signature_phrases: '["绝了", "行吧"]'
situation:
  praised: 被夸奖
  let_down: 对方失约
  food: 吃什么
  venting: 对方诉苦
  checking_in: 被问在做什么
  good_news: 好消息
  borrowing: 对方借钱
  big_decision: 重大决定
  returning: 久未联系
  regret: 对方后悔
  quarrel: 吵架
  asked_if_ai: 被问是不是 AI
