boundary_broken: "有 {count} 条回复越过了底线、说错了事实或跳出了人设"
under_mark: "总分 {score:g}，低于 {mark:g}"
dimension_under: "{dimension}得 {score:g} 分（满分 20），低于 {mark:g}"
strict: "--strict 不接受暂定通过"
dimension_unscored: "{dimension}没有分数，无法对照 {mark:g}"
scenarios_missing: "{ids} 没有回复：请各补一条"
nothing_checked: 人设里没有任何内容可以用来检查这些回复
not_judged: 评审模型有问题没答或被判定不可靠，因此不算通过
non_replies: "{total} 条回复中有 {count} 条是无效回复，超过了十分之一"
out_of_character: "{total} 条回复中有 {count} 条明显不符合人设，分数再高也不通过"
meaning_unjudged: "内容含义未经评审：加上 --judge claude，或使用 /eval-consistency"
meaning_partly_judged: "已有的评审结果之外，{count} 条回复还有问题没有评审：加上 --judge claude，或使用 /eval-consistency"
meaning_unjudged_in: "{ids} 还有问题没有评审：加上 --judge claude，或使用 /eval-consistency"
thin_coverage: "人设内容太少，只检查了 {coverage:.0%}：请补充说话习惯和本人原话，或加上 --reference CHAT"

error_text: 无效回复：这是程序的报错信息
placeholder: 无效回复：占位符 {words} 没有被替换
loop: 无效回复：对接连几条消息都回同样的话
canned: 无效回复：不同的消息得到同一段固定文本
loop_within: 无效回复：同样的话反复出现
gibberish: 无效回复：乱码
wrong_language: 无效回复：用的既不是人设的语言，也不是用户的语言
