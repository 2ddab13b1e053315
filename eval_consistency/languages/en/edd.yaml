# How a spec's headings and fields are recognised: patterns, in any case.
headings:
  CC: 'capabilit(y|ies)[ -]checks?'
  BC: 'behaviou?r(al)?[ -]checks?'
  NFC: 'non[ -]?functional[ -]checks?'
  notes: 'implementation[ -]notes?'
  evidence: 'verification[ -]evidence'
fields:
  status: 'status'
  created: 'created'
