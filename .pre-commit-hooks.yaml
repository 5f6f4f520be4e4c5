- id: casewright
  name: casewright check
  description: Proves each case that a changed file belongs to.
  entry: casewright check --skip-unrelated
  language: python
  # Sources, and the lock files, translations, pictures and fonts that cases are made of.
  files: (?i)\.(ya?ml|json|csv|tsv|xlsx|ods|lock|po|svg|a?png|jpe?g|jpe|jfif|gif|webp|tiff?|bmp|dib|p[bgnpf]m|[ot]t[fc])$
  # One run checks each case once, on several cores.
  require_serial: true
