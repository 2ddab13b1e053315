boundary_broken: "A boundary is broken in {count} of the replies"
under_mark: "The total, {score:g}, is under {mark:g}"
dimension_under: "{dimension} averages {score:g}, under {mark:g}"
strict: "--strict accepts no provisional pass"
dimension_unscored: "{dimension} has no score to hold against {mark:g}"
boundaries_unchecked: "Some boundaries need a judge: add --judge claude, or use /eval-consistency"
boundaries_unchecked_in: "A boundary is still unjudged in {ids}: add --judge claude, or use /eval-consistency"
scenarios_missing: "No reply to {ids}: add one for each"
nothing_checked: Nothing in the persona could be checked on these replies
not_judged: The judge left questions unanswered or was rejected, so this is no pass
