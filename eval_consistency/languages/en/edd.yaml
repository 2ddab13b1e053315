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
  note: 'notes?|why|rationale|reason|context|comment|see|see also|source|owner|priority|input|given|when'
  persona: 'boundary|(length|punctuation|catchphrases)( \(baseline\))?'
signals:
  # Other headings whose tasks are chores, unless the heading also speaks of checks.
  remarks: '\b(notes?|to[ -]?dos?|tasks|questions|follow[ -]?ups?|next steps|plan|status|appendix|out of scope|future|changelog)\b'
  checks: 'check|test|criteri|requirement|eval|verif'
  demand: '^\W{0,3}(exit|output|within|memory|time ?out|expect|std(out|err)|print|return|must|should|max)|\bexit\D{0,20}\d|\d ?(ms|s|secs?|(milli)?seconds?|min(ute)?s?|[kmg]i?b)\b|(print|output|contain|say|show)[^`"]{0,20}[`"]'
  # A Status that claims nothing.
  unstarted: '^(draft|defined|new|pending|planned|planning|to ?do|not started|in[ -]progress)$'
