# How a spec's parts are recognised: patterns, matched against lower-case text.
headings:
  CC: 'capabilit(y|ies)[ -]checks?'
  BC: 'behaviou?r(al)?[ -]checks?'
  NFC: 'non[ -]?functional[ -]checks?'
  notes: 'implementation[ -]notes?'
  evidence: 'verification[ -]evidence'
fields:
  status: 'status'
  created: 'created'
# Beside `run:`. A note is a remark, and `persona` is a line that `define --persona` writes.
keys:
  exit: '(expect(ed)? )?(exit|return) ?(code|status)?|exits'
  output: '(expect(ed)? )?outputs?( contains)?|prints'
  within: '(max(imum)?\.? )?(time|duration)( limit)?'
  memory: '(max(imum)?\.? |peak )?(memory|mem|ram)( limit)?'
  timeout: 'time out'
  not output: '(no|never|forbidden) outputs?|(output )?(must|does) not (contain|print)|not prints?'
  repeat: 'repeats|runs'
  passes: '(min(imum)?\.? |required? |must )pass(es)?|pass|required?|at least'
  note: 'notes?|why|rationale|reason|context|comment|see|see also|source|owner|priority|input|given|when'
  persona: 'boundary|(length|punctuation|catchphrases)( \(baseline\))?'
signals:
  # Other headings whose tasks are chores, unless the heading also speaks of checks.
  remarks: '\b(notes?|to[ -]?dos?|tasks|questions|follow[ -]?ups?|next steps|plan|status|appendix|out of scope|future|changelog)\b'
  checks: 'check|test|criteri|requirement|eval|verif'
  demand: '^\W{0,3}(exit|output|within|memory|time ?out|expect|std(out|err)|print|return|must|should|max)|\bexit\D{0,20}\d|\d ?(ms|s|secs?|(milli)?seconds?|min(ute)?s?|[kmg]i?b)\b|(print|output|contain|say|show)[^`"]{0,20}[`"]'
  # An upper limit in a check's words.
  limit: '(<=?|≤|&lt;|\b(under|within|below|(less|faster|no more|no longer) than|at most|max(imum)?( of)?|in)\b) ?\d[\d.]* ?[a-z]+( (and|or) \d[\d.]* ?[a-z]+)?|\b\d[\d.]{0,9} ?[a-z]{1,12} or less'
  # A Status that claims nothing.
  unstarted: '^(draft|defined|new|pending|planned|planning|to ?do|not started|in[ -]progress)$'
# Units, by how many seconds or bytes they are.
seconds:
  1e-9: 'ns|nanoseconds?'
  1e-6: 'us|microseconds?'
  0.001: 'ms|milliseconds?'
  1: 's|secs?|seconds?'
  60: 'm|mins?|minutes?'
  3600: 'h|hours?'
  86400: 'd|days?'
  604800: 'w|weeks?'
bytes: {1e3: 'kb?', 1e6: 'mb?', 1e9: 'gb?', 1e12: 'tb?', 1024: kib, 1048576: mib, 1073741824: gib, 1099511627776: tib}
