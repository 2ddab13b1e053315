dimension:
  message_length: Message length
  signature_phrases: Signature phrases
  punctuation_style: Punctuation and style
  interaction_pattern: Interaction pattern
  hard_traits: Hard traits
