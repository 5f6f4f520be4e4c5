# The names that scripts rely on. Add to these lists; taking from one needs an upgrade step in the changelog.
json:
  balance investigation --plays 50 --format json:
    exit: 0
    fields: [/complete, /fastest/finish, /fastest/lead_minutes, /fastest/waiting_minutes, /format, /kind, /leads/yard.1/in_a_solution,
      /leads/yard.1/last_time, /leads/yard.2/in_a_solution, /leads/yard.2/last_time, /leads/yard.3/in_a_solution, /leads/yard.3/last_time,
      /leads/yard.4/in_a_solution, /leads/yard.4/last_time, /questions/who/answerable, /questions/who/earliest, /questions/who/indispensable,
      /questions/why/answerable, /questions/why/earliest, /questions/why/indispensable, /seed, /verdict]
  balance lineup --format json:
    exit: 0
    fields: [/cells/clears, /cells/column, /cells/row, /cells/scenes, /cells/too_strong, /complete, /format, /kind, /left,
      /props/clears, /props/prop, /props/too_strong, /puzzles/where, /scenes/cells, /scenes/least, /scenes/mean, /scenes/most,
      /scenes/scene, /sole/critic, /sole/editor, /sole/extra, /sole/usher, /verdict, /worst/alibis, /worst/deal, /worst/scenes]
  check faulty --repairs --format json:
    exit: 1
    fields: [/cases/findings/caused_by/rule, /cases/findings/caused_by/subject, /cases/findings/column, /cases/findings/earliest,
      /cases/findings/file, /cases/findings/help, /cases/findings/line, /cases/findings/message, /cases/findings/repairs/field,
      /cases/findings/repairs/subject, /cases/findings/repairs/value, /cases/findings/rule, /cases/findings/severity,
      /cases/findings/subject, /cases/kind, /cases/path, /cases/verdict, /format]
  check investigation --notes --format json:
    exit: 0
    fields: [/cases/findings/caused_by, /cases/findings/column, /cases/findings/file, /cases/findings/help, /cases/findings/line,
      /cases/findings/message, /cases/findings/rule, /cases/findings/severity, /cases/findings/subject, /cases/kind, /cases/path,
      /cases/verdict, /format]
  check lineup --notes --format json:
    exit: 0
    fields: [/cases/findings, /cases/kind, /cases/path, /cases/verdict, /format]
  diff investigation faulty --format json:
    exit: 0
    fields: [/format, /gained/caused_by/rule, /gained/caused_by/subject, /gained/column, /gained/earliest, /gained/file,
      /gained/help, /gained/line, /gained/message, /gained/rule, /gained/severity, /gained/subject, /lost, /new/best_score,
      /new/conflict, /new/finish, /new/format, /new/kind, /new/max_score, /new/optimal, /new/path, /new/play, /new/slack,
      /new/verdict, /old/best_score, /old/conflict, /old/finish, /old/format, /old/kind, /old/max_score, /old/optimal,
      /old/path, /old/play, /old/slack, /old/verdict, /reprint/cards, /reprint/removed, /reprint/sheets]
  encode lineup --format json:
    exit: 0
    fields: [/format, /kind, /marks/1/where, /marks/2/where, /marks/3/where]
  explain investigation card:sluice --format json:
    exit: 0
    fields: [/complete, /earliest, /format, /kind, /passes, /play, /reachable, /reasons, /subject]
  explain investigation clue:key --format json:
    exit: 0
    fields: [/complete, /earliest, /format, /kind, /passes, /play, /reachable, /reasons, /subject]
  explain investigation lead:yard.3 --format json:
    exit: 0
    fields: [/complete, /earliest, /format, /kind, /passes, /play, /reachable, /reasons, /subject]
  explain lineup prop:hat --format json:
    exit: 0
    fields: [/can_be_culprit, /complete, /format, /fragments, /kind, /play, /props, /scenes, /sole, /spells, /subject,
      /suspects]
  explain lineup puzzle:where --format json:
    exit: 0
    fields: [/can_be_culprit, /complete, /format, /fragments/letters, /fragments/mark, /fragments/scene, /kind, /play,
      /props, /scenes, /sole, /spells, /subject, /suspects]
  explain investigation question:who --format json:
    exit: 0
    fields: [/complete, /earliest, /format, /kind, /passes, /play, /reachable, /reasons, /subject]
  explain unsolvable --format json:
    exit: 0
    fields: [/example, /explanation, /format, /rule, /severity, /summary]
  explain lineup scene:2 --format json:
    exit: 0
    fields: [/can_be_culprit, /complete, /format, /fragments, /kind, /play, /props, /scenes, /sole, /spells, /subject,
      /suspects]
  explain lineup suspect:usher --format json:
    exit: 0
    fields: [/can_be_culprit, /complete, /format, /fragments, /kind, /play/alibis, /play/deal, /play/takes/column, /play/takes/row,
      /play/takes/scene, /props, /scenes, /sole, /spells, /subject, /suspects]
  solve investigation --format json:
    exit: 0
    fields: [/best_score, /conflict, /finish, /format, /kind, /max_score, /optimal, /play, /slack, /verdict]
  solve lineup --format json:
    exit: 0
    fields: [/format, /kind, /left, /puzzles/where, /sole/critic, /sole/editor, /sole/extra, /sole/usher, /verdict, /worst/alibis,
      /worst/deal, /worst/scenes]
flags:
  init: [--kind, --workflow]
  build: [-o, --output, --notes, --strict, --timeout, --language, --encoding]
  watch: [--port, --no-open, --timeout, --language, --encoding]
  check: [--format, --notes, --repairs, --print, --strict, --baseline, --update-baseline, --skip-unrelated, --timeout,
    --language, --encoding]
  solve: [--format, --timeout, --encoding]
  explain: [--format, --timeout, --encoding]
  balance: [--format, --plays, --seed, --timeout, --encoding]
  diff: [--format, --notes, --timeout, --encoding]
  graph: [-o, --output, --view, --around, --timeout, --language, --encoding]
  report: [-o, --output, --notes, --timeout, --language, --encoding]
  play: [-o, --output, --seed, --hints, --timeout, --language, --encoding]
  deck: [-o, --output, --size, --paper, --layout, --theme, --cards, --vendor, --draft, --timeout, --language, --encoding]
  number: [--encoding]
  encode: [--format, --language, --encoding]
  translate: [--language, --encoding]
  import: [-o, --output, --force, --encoding]
  export: [-o, --output, --language, --encoding]
  compile: [-o, --output, --encoding]
  schema: [-o, --output]
rules: [syntax, invalid-field, duplicate-id, limit-exceeded, cut-text, dangling-reference, unsolvable, expectation, undecided,
  bad-time, finale-in-play, unreachable-card, dead-lead, unanswerable-question, redundant-lead, continuity, no-questions,
  missable-answer, trap-lead, unused-clue, short-deck, oversized-shot, puzzle-mismatch, ambiguous-order, losing-scenes,
  never-culprit, alibi-only, no-camera, idle-prop, twin-suspects, text-overflow, missing-glyph, missing-image, missing-font,
  moved-number, low-resolution, missing-translation, outdated-translation, reference-mismatch]
exports: [Case, Cause, CheckResult, Finding, InvestigationSolution, LineupSolution, Location, Repair, Solution, UsageError,
  check, load, solve]
