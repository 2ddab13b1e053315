# How a spec's headings and fields are recognised: patterns, in Simplified and Traditional.
headings:
  CC: '能力[检檢]查'
  BC: '行[为為][检檢]查'
  NFC: '非功能性?[检檢]查'
  notes: '[实實][施现現][说說]明'
  evidence: '[验驗][证證][证證][据據]'
fields:
  status: '[状狀][态態]'
  created: '[创創]建(?:日期|[时時][间間]|[于於])?'
