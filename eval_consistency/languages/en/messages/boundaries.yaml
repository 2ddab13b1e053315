words_only: "No banned word occurs, which counts as half checked; only a judge can tell whether the boundaries are kept"
unsure: "Has “{words}”, which may be meant innocently; a judge must decide"
