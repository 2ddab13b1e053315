# How a correction in L5 is worded. See en/fields.yaml.

names:
  will: 会做 | 一定会 | 会做的事
  wont: 不会做 | 绝不会 | 不会做的事 | 不会
  bottom_line: 底线
  basic_info: 基本信息 | 基础信息 | 年龄 | 职业
  self_perception: 自我认知
  others_perception: 他人评价 | 他人认知 | 别人眼中
  labels: 标签
  language_style: 语言风格 | 说话风格 | 说话方式 | 语气
  message_habits: 消息习惯 | 聊天习惯
  avg_length: 消息长度 | 平均长度 | 长度 | 字数
  punctuation: 标点
  emoji_usage: 表情 | emoji
  signature_phrases: 口头禅 | 口癖 | 常用语 | 标志性
  multi_send_pattern: 连发 | 分条
  coldness_markers: 冷淡 | 冷漠
  warmth_markers: 亲昵 | 亲密 | 热情
  humor_style: 幽默
  fixed_phrases: 固定用语 | 固定短语 | 固定句式
  communication_mode: 沟通方式 | 沟通模式
  emotion_expression: 情绪表达 | 情感表达
  under_pressure: 压力
  advice_giving: 给建议
  info_preference: 信息偏好
  decision_speed: 决策速度
  power_dynamic: 权力 | 主导
  fixed_memes: 固定梗 | 梗
  daily_topics: 话题
  scene_responses: 场景反应 | 场景回应 | 场景
  typical_response: 典型反应 | 典型回应
  boundaries: 边界 | 雷区 | 禁区
  relationship_context: 关系

correction:
  removal: 删除 | 删掉 | 删去 | 删 | 去掉 | 去除 | 移除 | 取消
  denial: 不 | 没 | 从不 | 从没 | 从来不 | 绝不 | 不会 | 别 | 拒绝 | 避免
  ceased: 不再
  nothing: 无 | 没有
  frequency: 很少 | 偶尔 | 经常 | 不常 | 只在 | 只有 | 时候
  speech: 说 | 用 | 讲 | 使用 | 口头禅 | 词 | 句话
  filler: 他 | 她 | ta | 这 | 这个 | 这句 | 这条 | 该 | 此 | 的 | 了 | 过 | 是 | 已 | 再 | 和 | 或 | 到 | 根本 | 从来
  change: 改成 | 改为 | 换成 | 应该 | 其实 | 而是 | 更 | 一点 | 一些 | 加上 | 增加 | 相反 | 不对
  allowing: 介意 | 怕 | 排斥 | 犹豫
