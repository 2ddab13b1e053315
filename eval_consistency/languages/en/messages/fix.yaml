no_run: has no saved run in this folder. Score it first, without --no-save
changed: has changed since it was last scored. Score it again, then fix
changed_meanwhile: changed while you were looking at the diff. Score again, then fix
no_patch: "the last report has no patch under suggestion {number}. Those with one: {offered}"
clash: two of these suggestions change the same field. Apply one, then score again
does_not_fit: a patch does not fit. Score again, then fix
from_run: "From the last saved report (run {id}, {time:%Y-%m-%d %H:%M}):"
nothing_to_apply: "No suggestion in it holds a patch. To have a model find edits and test them: persona-eval improve {path}"
unplaced: "This change has no sure place in {path}. Make it there by hand:\n{lines}"
apply: Apply this?
not_applied: Nothing was changed. Add --yes to apply it without being asked.
applied: Applied; the old version is {kept}. Score again to see whether it helped.
new_card: The new card is {path}; the old one is unchanged. Import it and score it, then run persona-eval compare.
left_out: 'Left out of this copy. Before you restore it, copy this field from {name}'
