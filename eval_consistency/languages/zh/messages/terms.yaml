dimension:
  message_length: 消息长度
  signature_phrases: 口头禅
  punctuation_style: 标点与风格
  interaction_pattern: 互动模式
  hard_traits: 硬性特征
