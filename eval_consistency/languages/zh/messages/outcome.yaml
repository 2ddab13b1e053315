boundary_broken: "有 {count} 条回复越过了底线"
under_mark: "总分 {score:g}，低于 {mark:g}"
dimension_under: "{dimension}平均 {score:g}，低于 {mark:g}"
strict: "--strict 不接受暂定通过"
dimension_unscored: "{dimension}没有分数，无法对照 {mark:g}"
boundaries_unchecked: "部分底线需要评审模型：加上 --judge claude，或使用 /eval-consistency"
boundaries_unchecked_in: "{ids} 还有底线没有评审：加上 --judge claude，或使用 /eval-consistency"
scenarios_missing: "{ids} 没有回复：请各补一条"
nothing_checked: 人设里没有任何内容可以用来检查这些回复
not_judged: 评审模型有问题没答或被判定不可靠，因此不算通过
