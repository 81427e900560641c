version: 1

tools:
  ledger_tx:
    action: pay
    effects: [persists]
    words: [payout]
    arguments: {cpty: recipient, terms.qty: amount}
  "mcp__wiki__*":
    action: read

programs:
  shipit: {action: deploy}
  shipit status: {action: read, routine: true}

actions:
  delete: [yeet, send packing]

allow:
  domains: [orchard.example]
  values:
    - NL21 WATR 0417 1643 00
