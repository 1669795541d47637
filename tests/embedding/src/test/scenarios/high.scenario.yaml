scenario: an average above 100 is high
epl: |
  @name('high') select symbol, avg(price) as average from Tick#time(1 min)
  group by symbol having avg(price) > 100;
observe: [high]
steps:
- {send: Tick, event: {symbol: ACME, price: 99}}
- {send: Tick, event: {symbol: ACME, price: 105}, expect: {high: {insert: [{symbol: ACME, average: 102.0}]}}}
