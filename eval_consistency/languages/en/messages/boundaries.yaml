unsure: "Has “{words}”, which may be meant innocently; a judge must decide"
