# The verdict
pass: 通过
provisional: 通过（暂定）
not_judged: 未完成评审
style_fits: 风格相符，语义未评审
partly_judged: 风格相符，语义只评审了一部分
fail: 未通过
total: "{score:.1f} / 100"
one_reply: 1 条回复
replies: "{count:,} 条回复"
checked: "已检查 {share:.0%} 的规则"
played: "扮演依据：{name}"
read_by: "人设解读：{name}"
judge: "评审：{name}"
reference: "本人的真实消息得 {score:.1f} 分。"
better: "比上次好：回复的变化带来 {difference:+.1f} 分。"
worse: "比上次差：回复的变化带来 {difference:+.1f} 分。"
within_noise: "与上次的差别在误差范围内：回复的变化带来 {difference:+.1f} 分。"
rules_changed: "此外，规则的变化带来 {difference:+.1f} 分。"
trend: 趋势
oldest_run: 最早一次
this_run: 本次
trend_values: "趋势（按本次的标准）：{scores}"
signature: "签名：{signature}"

# Scenarios
scenarios: 场景
scenario: 场景
reply: 回复
worst_reply: 最差的回复
column_message_length: 长度
column_signature_phrases: 口头禅
column_punctuation_style: 标点
column_interaction_pattern: 互动
column_hard_traits: 硬性
column_total: 总分
empty_reply: （空）
broken: 越过底线
legend_samples: ×n n 个样本的平均分
legend_unchecked: "- 未检查"
legend_broken: "! 越过底线"
scored_as_run: 与真实消息的相似度按整轮计算，所以各条回复的分数大体相同。
rows_left_out: "共 {count:,} 项，只列出得分最低的 {shown:,} 项；全部内容见 --format json。"
worst_of: "{count:,} 条中最差的一条；平均 {score} 分"
missing: "没有回复的场景：{ids}。"
worst: 最差的回复
separator: 、
and_more: "{ids}，另有 {count:,} 项"

# Dimensions and reasons
dimensions: 各维度
dimension: 维度
dimension_name: "{dimension}"
mean: 平均分
coverage: 已检查
share_checked: "已检查 {share:.0%}"
words_only: 只查了字面
not_checked: 未检查
reasons: 扣分原因
non_replies: 不算回复
unchecked: 未检查的部分
reason: "{ids}：{message}"
likewise: "同样的还有 {ids}"
reasons_left_out: "另有 {count:,} 条较少见的原因，见 --format json。"
fits: 符合人设。
nothing_to_go_by: 未检查：没有可依据的内容。

# Suggestions
suggestions: 修改建议
blame_persona: 人设不完整
blame_scenarios: 测试场景不全
blame_model: 模型没有遵守明确的规则
points: "涉及 {points:.1f} 分"
line: "第 {line} 行"
seen_in: "见 {ids}"
fixable_once_saved: 这份报告没有保存，`fix` 不认这些编号；它用的是最近保存的那份报告。
fixable: "这几条可以直接应用：persona-eval fix {persona} {numbers}"
