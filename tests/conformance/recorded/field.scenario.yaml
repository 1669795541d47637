scenario: a declared expression without parameters
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') expression cap { 5 } select qty from Trade where qty > cap();
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
---
scenario: a declared expression over an event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') expression worth { t => t.price * t.qty } select worth(t) as w, sum(worth(t)) as total from Trade t;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{w: 20.0, total: 20.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{w: 11.0, total: 31.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{w: 95.0, total: 126.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{w: 20.0, total: 146.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{w: 47.5, total: 193.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{w: 125.0, total: 318.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{w: 55.0, total: 373.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{w: 12.5, total: 386.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{w: 50.0, total: 436.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{w: 100.0, total: 536.0}]}}}
---
scenario: a declared expression for the module
epl: |
  create schema Trade(symbol string, price double, qty int);
  create expression big { q => q > 2 };
  @name('out') select qty from Trade(big(qty));
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
---
scenario: an alias for an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') expression total alias for { sum(qty) } select total as t from Trade having total > 5;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{t: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{t: 11}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{t: 12}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{t: 17}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{t: 22}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{t: 24}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{t: 29}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{t: 39}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{t: 44}]}}}
---
scenario: a grouped time window with an alert limit
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select * from Login(not ok)#groupwin(user)#time(3 sec) group by user having count(*) >= 2 output first every 2 sec;
observe: [out]
steps:
- {time: 500}
- {time: 1500}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 3500}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{user: bob, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 4500}
- {time: 5500}
- {time: 7500}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 11500}
---
scenario: a star with distinct counts in having
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select * from Login#time(5 sec) group by user having count(distinct ip) > 1;
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 3000}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 3500}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {time: 4000}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}]}}}
- {time: 4500}
- {time: 8500}
---
scenario: a window of events for an alert
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select window(*) from Login(not ok).win:time(5 sec) group by user having count(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 1000}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 3000}
- {time: 3500}
- {time: 5500}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{'window(*)': [{user: ann, ip: wan, ok: false}, {user: ann, ip: wan, ok: false}]}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 6500}
- {time: 7500}
- {time: 11500}
---
scenario: a batch that counts different values
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select * from Login.std:groupwin(user).win:time_length_batch(4 sec, 2).std:firstunique(ip) group by user having count(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {time: 2000}
- {send: Login, event: {user: bob, ip: lan, ok: true}, expect: {out: {insert: [{user: bob, ip: wan, ok: true}, {user: bob, ip: lan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 2500}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}, {user: ann, ip: wan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}, {user: ann, ip: wan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}, {user: ann, ip: lan, ok: false}]}}}
- {time: 6500}
---
scenario: lower-cased comparisons in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade(symbol.toLowerCase() in ('ibm', 'sap') and symbol is not null and (symbol.toLowerCase() like '%b%' or qty IS NOT 5));
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
---
scenario: failures and then a success within a time
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select * from pattern [every-distinct(a.user, 3 sec) a=Login(not ok) -> ([1] Login(user = a.user, not ok) -> s=Login(user = a.user, ok)) where timer:within(5 sec)];
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{a: {user: ann, ip: lan, ok: false}, s: {user: ann, ip: lan, ok: true}}]}}}
- {time: 1000}
- {time: 1500}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 2000}
- {send: Login, event: {user: bob, ip: wan, ok: true}, expect: {out: {insert: [{a: {user: bob, ip: wan, ok: false}, s: {user: bob, ip: wan, ok: true}}]}}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 3000}
- {time: 7000}
---
scenario: a list of watched users fed by a stream
epl: |
  create schema Login(user string, ip string, ok boolean);
  create schema Logout(user string);
  create window Watched.win:time(3 sec) (user string);
  insert into Watched select user from Login(not ok);
  @name('out') select * from Logout where user in (select user from Watched);
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 2000}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Logout, event: {user: bob}, expect: {out: {insert: [{user: bob}]}}}
- {time: 3000}
- {time: 3500}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Logout, event: {user: ann}, expect: {out: {insert: [{user: ann}]}}}
- {send: Logout, event: {user: ann}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 4500}
- {time: 5500}
- {send: Logout, event: {user: ann}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Logout, event: {user: bob}}
- {time: 6500}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {time: 10500}
---
scenario: suppressing repeats with a window
epl: |
  create schema Alarm(sensor string, level int);
  create window Sent#time(2 sec)#unique(sensor) as Alarm;
  insert into Fresh select sensor, level from Alarm a where not exists (select * from Sent s where s.sensor = a.sensor);
  insert into Sent select sensor, level from Fresh;
  @name('out') select * from Fresh;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{sensor: a, level: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 1000}
- {send: Alarm, event: {sensor: a, level: 2}}
- {time: 2000}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{sensor: a, level: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 3}, expect: {out: {insert: [{sensor: b, level: 3}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 4000}
- {time: 6000}
- {send: Alarm, event: {sensor: b, level: 3}, expect: {out: {insert: [{sensor: b, level: 3}]}}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{sensor: a, level: 2}]}}}
- {time: 7000}
- {time: 11000}
---
scenario: a heartbeat that is missed from the start
epl: |
  create schema Probe(name string);
  @name('out') select current_timestamp as t from pattern [every (timer:interval(2 sec) and not Probe)] output first every 5 sec;
observe: [out]
steps:
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: b}}
- {time: 2000, expect: {out: {insert: [{t: 2000}]}}}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: a}}
- {time: 3000}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: b}}
- {time: 7000, expect: {out: {insert: [{t: 7000}]}}}
---
scenario: open high low and close
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, first(price) as o, max(price) as h, min(price) as l, last(price) as c, sum(price * qty) / sum(qty) as vwap from Trade#time_batch(2 sec) group by symbol having count(*) > 0;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 2500, expect: {out: {insert: [{symbol: ACME, o: 20.0, h: 20.0, l: 9.5, c: 9.5, vwap: 17.0}, {symbol: IBM, o: 9.5, h: 10.0, l: 9.5, c: 10.0, vwap: 9.75}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {time: 4500, expect: {out: {insert: [{symbol: SAP, o: 10.0, h: 10.0, l: 10.0, c: 10.0, vwap: 10.0}]}}}
- {time: 5500}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {time: 6500, expect: {out: {insert: [{symbol: SAP, o: 10.0, h: 10.0, l: 10.0, c: 10.0, vwap: 10.0}]}}}
- {time: 8500}
- {time: 12500}
---
scenario: two averages cross
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into Avgs select (select avg(price) from Trade#length(2)) as fast, (select avg(price) from Trade#length(4)) as slow from Trade;
  @name('out') select fast, slow from Avgs#length(2) where fast > slow and prev(fast) <= prev(slow);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{fast: 14.75, slow: 12.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{fast: 11.25, slow: 10.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
---
scenario: hour of the day in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(current_timestamp.getHourOfDay() between 2 and 9);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 7200000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 10800000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {time: 18000000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {time: 46800000}
---
scenario: a lambda over a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select window(qty).where(q => q > 1).countOf() as n, window(*).selectFrom(t => t.symbol).distinctOf() as symbols from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 1, symbols: [IBM]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'n': 1, symbols: [IBM]}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 2, symbols: [IBM]}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 2, symbols: [IBM]}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{'n': 2, symbols: [IBM]}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 2, symbols: [IBM]}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 2, symbols: [IBM, SAP]}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 3, symbols: [IBM, SAP]}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 3, symbols: [SAP]}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 3, symbols: [SAP, IBM]}]}}}
---
scenario: statistics of a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select datapoints, total, average from Trade#length(3)#uni(price);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{datapoints: 1, total: 12.5, average: 12.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{datapoints: 2, total: 22.0, average: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{datapoints: 3, total: 32.0, average: 10.666666666666666}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{datapoints: 3, total: 39.5, average: 13.166666666666666}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{datapoints: 3, total: 41.0, average: 13.666666666666666}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{datapoints: 3, total: 51.0, average: 17.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{datapoints: 3, total: 41.0, average: 13.666666666666666}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{datapoints: 3, total: 41.0, average: 13.666666666666666}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{datapoints: 3, total: 31.0, average: 10.333333333333334}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{datapoints: 3, total: 30.5, average: 10.166666666666666}]}}}
---
scenario: a rollup
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade#length(3) group by rollup(symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, total: 2}, {symbol: null, total: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, total: 5}, {symbol: null, total: 7}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, total: 1}, {symbol: null, total: 8}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 1}, {symbol: null, total: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, total: 3}, {symbol: ACME, total: null}, {symbol: null, total: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, total: 13}, {symbol: SAP, total: null}, {symbol: null, total: 13}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, total: 22}, {symbol: null, total: 22}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, total: 10}, {symbol: IBM, total: 20}, {symbol: null, total: 30}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, total: 15}, {symbol: null, total: 25}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 6}, {symbol: null, total: 16}]}}}
---
scenario: an object-array stream in between
epl: |
  create schema Trade(symbol string, price double, qty int);
  create objectarray schema V(s string, q int);
  insert into V select symbol as s, qty as q from Trade;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{s: SAP, q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{s: IBM, q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{s: IBM, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{s: SAP, q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{s: IBM, q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{s: IBM, q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{s: IBM, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{s: SAP, q: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{s: SAP, q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{s: IBM, q: 10}]}}}
---
scenario: a batch alert with several keys and a star
epl: |
  create schema Login(user string, ip string, ok boolean);
  @Name('out') @Description('') SELECT * FROM Login(ok = false AND user IS NOT NULL).std:groupwin(user, ip).win:time_length_batch(5 seconds, 2) GROUP BY user, ip HAVING COUNT(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}, {user: ann, ip: lan, ok: false}]}}}
- {time: 500}
- {time: 2500}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 3000}
- {time: 4000}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}, {user: ann, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 5000}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 9000}
---
scenario: a sliding alert with suppression for each key
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login(ok = false).std:groupwin(user).win:time(5 sec) GROUP BY user HAVING COUNT(*) >= 2 OUTPUT FIRST EVERY 3 sec;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 1000}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 1500}
- {time: 2500}
- {send: Login, event: {user: bob, ip: lan, ok: false}, expect: {out: {insert: [{user: bob, ip: lan, ok: false}]}}}
- {time: 3500}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 5500}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{user: bob, ip: wan, ok: false}]}}}
- {time: 9500}
---
scenario: an alert without aggregates is suppressed
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login(ok = false) OUTPUT FIRST EVERY 3 sec;
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{user: bob, ip: wan, ok: false}]}}}
- {time: 1000}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 1500}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 2500}
- {time: 6500}
---
scenario: a window of events in a grouped batch
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT window(*) FROM Login.std:groupwin(user).win:time_length_batch(4 sec, 3) GROUP BY user HAVING count(*) = 3;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{'window(*)': [{user: ann, ip: lan, ok: false}, {user: ann, ip: lan, ok: false}, {user: ann, ip: lan, ok: true}]}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {time: 1000}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: true}, expect: {out: {insert: [{'window(*)': [{user: bob, ip: wan, ok: false}, {user: bob, ip: wan, ok: false}, {user: bob, ip: wan, ok: true}]}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{'window(*)': [{user: ann, ip: lan, ok: false}, {user: ann, ip: wan, ok: true}, {user: ann, ip: wan, ok: false}]}]}}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 2000}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 6000}
---
scenario: unique inside a time window counts values
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.std:groupwin(user).win:time(4 sec).std:unique(ip) GROUP BY user HAVING count(*) >= 2;
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 4000}
- {time: 5000}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann, ip: wan, ok: true}]}}}
- {time: 7000}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann, ip: lan, ok: true}]}}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 8000}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{user: bob, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann, ip: wan, ok: true}]}}}
- {time: 9000}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}]}}}
- {time: 13000}
---
scenario: first unique before a grouped batch
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.std:groupwin(user).std:firstunique(ip).win:time_length_batch(4 sec, 2) GROUP BY user HAVING count(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 500}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}, {user: ann, ip: lan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}, {user: ann, ip: lan, ok: true}]}}}
- {time: 1500}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 2500}
- {time: 3500}
- {time: 5500}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 9500}
---
scenario: a grouped length batch inside a time window
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.std:groupwin(user).win:length_batch(2).win:time(3 sec) GROUP BY user HAVING count(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 500}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: lan, ok: true}, {user: ann, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}, expect: {out: {insert: [{user: bob, ip: lan, ok: false}, {user: bob, ip: lan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann, ip: wan, ok: true}, {user: ann, ip: wan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}, {user: ann, ip: lan, ok: true}]}}}
- {time: 1500}
- {time: 3500}
- {time: 4500}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 5500}
- {time: 9500}
---
scenario: a grouped time batch with unique and having
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.std:groupwin(user).win:time_batch(3 sec).std:unique(ip) GROUP BY user HAVING count(*) > 1;
observe: [out]
steps:
- {time: 500}
- {time: 1500}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 2500}
- {time: 3500}
- {time: 4500}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 5500}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {time: 6000}
- {time: 7000}
- {time: 9000, expect: {out: {insert: [{user: bob, ip: lan, ok: false}, {user: bob, ip: wan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 13000}
---
scenario: an ungrouped batch with group by and having
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.win:time_length_batch(4 sec, 4) GROUP BY user HAVING count(*) >= 2;
observe: [out]
steps:
- {time: 500}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 1500}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}, {user: ann, ip: lan, ok: false}, {user: ann, ip: wan, ok: true}, {user: ann, ip: wan, ok: true}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 3500}
- {time: 4500}
- {time: 5500}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {time: 6500}
- {time: 10500}
---
scenario: a grouped batch without group by
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.std:groupwin(user).win:time_length_batch(4 sec, 2) HAVING count(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: wan, ok: true}, {user: ann, ip: wan, ok: false}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann, ip: wan, ok: false}, {user: ann, ip: lan, ok: true}]}}}
- {time: 1000}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 2000}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 3000}
- {time: 3500}
- {time: 7500}
---
scenario: a grouped batch with retain-intersection
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.std:groupwin(user).win:time_length_batch(4 sec, 2).std:unique(ip) retain-intersection GROUP BY user HAVING count(*) = 2;
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{user: bob, ip: lan, ok: false}, {user: bob, ip: wan, ok: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann, ip: lan, ok: false}, {user: ann, ip: wan, ok: false}]}}}
- {time: 1000}
- {time: 3000}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 4000}
- {time: 6000}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {time: 10000}
---
scenario: a row pattern over a time window with whole events
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.win:time(4 sec) MATCH_RECOGNIZE (PARTITION BY user MEASURES F AS f_data, S AS s_data PATTERN (F F+ S) DEFINE F AS F.ok = false, S AS S.ok = true);
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 1000}
- {time: 1500}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 2500}
- {time: 4500}
- {time: 5000}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 9000}
---
scenario: a row pattern with a gap that matches anything
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login.win:time(5 sec) MATCH_RECOGNIZE (PARTITION BY user MEASURES E1 AS e1, E2 AS e2 PATTERN (E1 M* E2) DEFINE E1 AS (E1.ok = false), E2 AS (E2.ok = true AND E2.ip != E1.ip));
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 1000}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 3000}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 5000}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 7000}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 8000}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {time: 12000}
---
scenario: a row pattern with a reluctant gap
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM Login MATCH_RECOGNIZE (MEASURES A.ip AS a, count(M.ip) AS n, B.ip AS b PATTERN (A M*? B) DEFINE A AS not A.ok, B AS B.ok and B.user = A.user);
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{a: lan, 'n': 0, b: wan}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
---
scenario: a pattern in capitals with a guard on the whole
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM PATTERN [EVERY (s1=Login(ok = false) -> s2=Login(ok = true AND user = s1.user)) WHERE timer:within(4 seconds)];
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {time: 2000}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{s1: {user: ann, ip: lan, ok: false}, s2: {user: ann, ip: lan, ok: true}}]}}}
- {time: 3000}
- {time: 4000}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 6000}
- {time: 8000}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {time: 9000}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 13000}
---
scenario: every with a guard inside parentheses
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') SELECT * FROM PATTERN @SuppressOverlappingMatches [(EVERY s1=Login(ok = false) -> s2=Login(ok = true AND user = s1.user)) WHERE timer:within(4 seconds)];
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{s1: {user: ann, ip: lan, ok: false}, s2: {user: ann, ip: lan, ok: true}}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {time: 2000}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 3000}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {time: 7000}
---
scenario: an array that contains any of several values
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select topic from Post('a' = ANY(tags) OR 'c' = ANY(tags), 'b' != ALL(tags));
observe: [out]
steps:
- {send: Post, event: {topic: b, tags: [a, b], codes: [1, 2, 3]}}
- {send: Post, event: {topic: b, tags: null, codes: [1, 2, 3]}}
- {send: Post, event: {topic: b, tags: [], codes: [2]}}
- {send: Post, event: {topic: null, tags: null, codes: []}}
- {send: Post, event: {topic: a, tags: null, codes: [2]}}
- {send: Post, event: {topic: b, tags: [], codes: [1, 2, 3]}}
- {send: Post, event: {topic: null, tags: null, codes: []}}
- {send: Post, event: {topic: b, tags: [], codes: [1, 2, 3]}}
- {send: Post, event: {topic: null, tags: [a, b], codes: []}}
- {send: Post, event: {topic: b, tags: null, codes: []}}
---
scenario: an array tested with a lambda
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select topic from Post(tags.anyOf(t => t.toLowerCase() like 'a%'));
observe: [out]
steps:
- {send: Post, event: {topic: null, tags: [c], codes: []}}
- {send: Post, event: {topic: a, tags: [], codes: []}}
- {send: Post, event: {topic: b, tags: [c], codes: [2]}}
- {send: Post, event: {topic: a, tags: [], codes: [2]}}
- {send: Post, event: {topic: b, tags: [c], codes: null}}
- {send: Post, event: {topic: a, tags: [a, b], codes: []}, expect: {out: {insert: [{topic: a}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: []}, expect: {out: {insert: [{topic: null}]}}}
- {send: Post, event: {topic: null, tags: [c], codes: [2]}}
- {send: Post, event: {topic: null, tags: [a, b], codes: null}, expect: {out: {insert: [{topic: null}]}}}
- {send: Post, event: {topic: b, tags: [a, b], codes: [1, 2, 3]}, expect: {out: {insert: [{topic: b}]}}}
---
scenario: an array tested as text
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select topic from Post(tags is not null and java.util.Arrays.asList(tags).contains('a'));
observe: [out]
steps:
- {send: Post, event: {topic: null, tags: null, codes: []}}
- {send: Post, event: {topic: a, tags: [], codes: null}}
- {send: Post, event: {topic: b, tags: [], codes: null}}
- {send: Post, event: {topic: null, tags: [c], codes: [1, 2, 3]}}
- {send: Post, event: {topic: null, tags: [c], codes: [2]}}
- {send: Post, event: {topic: null, tags: [a, b], codes: []}, expect: {out: {insert: [{topic: null}]}}}
- {send: Post, event: {topic: a, tags: null, codes: null}}
- {send: Post, event: {topic: b, tags: null, codes: [1, 2, 3]}}
- {send: Post, event: {topic: a, tags: null, codes: []}}
- {send: Post, event: {topic: null, tags: [], codes: []}}
---
scenario: a constant list in a variable
epl: |
  create schema Login(user string, ip string, ok boolean);
  create constant variable string[] allowed = {'ann', 'cy'};
  @name('out') select user from Login(user NOT IN (allowed));
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: true}, expect: {out: {insert: [{user: bob}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{user: bob}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
---
scenario: a variable list with any
epl: |
  create schema Login(user string, ip string, ok boolean);
  create variable string[] allowed = {'ann'};
  @name('out') select user from Login(user = any (allowed));
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: true}, expect: {out: {insert: [{user: ann}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{user: ann}]}}}
---
scenario: a learning phase with a named window
epl: |
  create schema Login(user string, ip string, ok boolean);
  create variable long until_ = 2000;
  create window Seen.std:unique(user, ip) (user string, ip string);
  on Login l merge Seen s where s.user = l.user and s.ip = l.ip when not matched then insert select l.user as user, l.ip as ip;
  @name('out') select * from Seen where current_timestamp > until_;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 1000}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 5000}
---
scenario: a counter in a named window with an alert
epl: |
  create schema Login(user string, ip string, ok boolean);
  create window C.win:time(5 sec) (user string, n int);
  on Login(not ok) l merge C c where c.user = l.user when matched then update set n = n + 1 when not matched then insert select l.user as user, 1 as n;
  @name('out') select * from C(n >= 2) output first every 3 sec;
observe: [out]
steps:
- {time: 2000}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 3000}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {time: 3500}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 7500}
---
scenario: an alert clears what caused it
epl: |
  create schema Login(user string, ip string, ok boolean);
  create window W#time(5 sec) as Login;
  insert into W select * from Login(not ok);
  @name('alert') insert into Alert select user, count(*) as n from W group by user having count(*) >= 2;
  on Alert a delete from W w where w.user = a.user;
observe: [alert]
steps:
- {time: 1000}
- {time: 3000}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 5000}
- {time: 6000}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {alert: {insert: [{user: ann, 'n': 2}]}}}
- {time: 7000}
- {time: 11000}
---
scenario: a context for each first failure
epl: |
  create schema Login(user string, ip string, ok boolean);
  create context C initiated by distinct(user) Login(not ok) as f terminated after 3 sec;
  @name('out') context C select context.f.user as u, count(*) as n from Login(user = context.f.user) having count(*) > 1 output last when terminated;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 500}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: true}}
- {time: 2500}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {time: 3500, expect: {out: {insert: [{u: ann, 'n': 5}]}}}
- {time: 5500}
- {send: Login, event: {user: ann, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {time: 9500, expect: {out: {insert: [{u: ann, 'n': 2}]}}}
---
scenario: a change of state for each key
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select sensor, temp, prev(1, temp) as was from Reading#groupwin(sensor)#length(2) where temp != prev(1, temp) or prev(1, temp) is null;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{sensor: a, temp: 20, was: null}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{sensor: a, temp: 15, was: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{sensor: a, temp: 20, was: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{sensor: a, temp: 25, was: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{sensor: a, temp: 5, was: 25}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{sensor: a, temp: 15, was: 5}]}}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{sensor: b, temp: 5, was: null}]}}}
- {send: Reading, event: {sensor: b, temp: 20}, expect: {out: {insert: [{sensor: b, temp: 20, was: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{sensor: b, temp: 15, was: 20}]}}}
---
scenario: a value that stays high
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select a.sensor as s from pattern [every-distinct(a.sensor, 2 sec) a=Reading(temp > 15) -> (timer:interval(2 sec) and not Reading(sensor = a.sensor, temp <= 15))];
observe: [out]
steps:
- {time: 1000}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {time: 2000}
- {time: 3000}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {time: 4000}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {time: 6000, expect: {out: {insert: [{s: b}]}}}
- {time: 10000}
---
scenario: a batch average against the one before
epl: |
  create schema Reading(sensor string, temp int);
  insert into M select avg(temp) as mean from Reading#time_batch(1 sec);
  @name('out') select mean, prior(1, mean) as was from M where mean > prior(1, mean);
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {time: 1000}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {time: 3000}
- {time: 4000}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {time: 8000}
---
scenario: the top group of each batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade#time_batch(2 sec) group by symbol having count(*) > 0 order by count(*) desc, symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 1000}
- {time: 2000, expect: {out: {insert: [{symbol: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 4000, expect: {out: {insert: [{symbol: IBM, 'n': 1}, {symbol: SAP, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {time: 4500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {time: 5500}
- {time: 6000, expect: {out: {insert: [{symbol: ACME, 'n': 1}, {symbol: SAP, 'n': 1}]}}}
- {time: 8000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {time: 12000, expect: {out: {insert: [{symbol: IBM, 'n': 1}]}}}
---
scenario: a total that is null when the window empties
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade#time(2 sec) group by symbol having sum(qty) is null or sum(qty) > 5;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, total: 10}]}}}
- {time: 500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 1500}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: ACME, total: 12}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, total: 17}]}}}
- {time: 2500, expect: {out: {insert: [{symbol: ACME, total: 7}, {symbol: ACME, total: 6}, {symbol: IBM, total: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {time: 3500, expect: {out: {insert: [{symbol: ACME, total: null}]}}}
- {time: 4000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {time: 8000, expect: {out: {insert: [{symbol: SAP, total: null}, {symbol: ACME, total: null}, {symbol: IBM, total: null}]}}}
---
scenario: a count of different keys by unique
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select count(*) as n from Login#time(3 sec)#unique(user) output snapshot every 1 sec;
observe: [out]
steps:
- {time: 2000}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {time: 3000, expect: {out: {insert: [{'n': 1}]}}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {time: 4000, expect: {out: {insert: [{'n': 2}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Login, event: {user: ann, ip: wan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {time: 8000, expect: {out: {insert: [{'n': 2}, {'n': 2}, {'n': 0}, {'n': 0}]}}}
---
scenario: a snapshot of an external window
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select count(*) as n from Sample#ext_timed(ts, 2 sec) output snapshot every 3 events;
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 1000, level: 1}}
- {send: Sample, event: {sensor: a, ts: 1500, level: 1}}
- {send: Sample, event: {sensor: b, ts: 2500, level: 2}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Sample, event: {sensor: b, ts: 5000, level: 2}, expect: {out: {insert: [{'n': 1}]}}}
- {time: 500}
- {send: Sample, event: {sensor: b, ts: 6000, level: 1}}
- {time: 1500}
- {send: Sample, event: {sensor: a, ts: 7000, level: 1}}
- {send: Sample, event: {sensor: a, ts: 8000, level: 1}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Sample, event: {sensor: a, ts: 8500, level: 1}}
- {send: Sample, event: {sensor: a, ts: 9000, level: 2}}
- {send: Sample, event: {sensor: b, ts: 10000, level: 2}, expect: {out: {insert: [{'n': 3}]}}}
- {time: 2500}
- {time: 3500}
- {time: 7500}
---
scenario: an external batch for each key
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select sensor, sum(level) as total from Sample#groupwin(sensor)#ext_timed_batch(ts, 2 sec, 0L) group by sensor;
observe: [out]
steps:
- {time: 1000}
- {time: 1500}
- {time: 2500}
- {send: Sample, event: {sensor: b, ts: 0, level: 3}}
- {send: Sample, event: {sensor: b, ts: 1000, level: 3}}
- {time: 3500}
- {send: Sample, event: {sensor: a, ts: 2000, level: 3}}
- {send: Sample, event: {sensor: a, ts: 4500, level: 3}, expect: {out: {insert: [{sensor: a, total: 3}]}}}
- {time: 4500}
- {time: 5500}
- {send: Sample, event: {sensor: b, ts: 5500, level: 2}, expect: {out: {insert: [{sensor: b, total: 6}]}}}
- {send: Sample, event: {sensor: a, ts: 5500, level: 3}}
- {send: Sample, event: {sensor: a, ts: 6500, level: 2}, expect: {out: {insert: [{sensor: a, total: 6}]}}}
- {send: Sample, event: {sensor: b, ts: 9000, level: 1}, expect: {out: {insert: [{sensor: b, total: 2}]}}}
- {time: 9500}
---
scenario: first and last of an external batch
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select first(ts) as began, last(ts) as ended, window(level) as levels from Sample#ext_timed_batch(ts, 3 sec);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 1000, level: 3}}
- {time: 500}
- {send: Sample, event: {sensor: a, ts: 1500, level: 3}}
- {send: Sample, event: {sensor: a, ts: 4000, level: 2}, expect: {out: {insert: [{began: 1000, ended: 1500, levels: [3, 3]}]}}}
- {time: 1500}
- {send: Sample, event: {sensor: a, ts: 5000, level: 2}}
- {send: Sample, event: {sensor: a, ts: 7500, level: 2}, expect: {out: {insert: [{began: 4000, ended: 5000, levels: [2, 2]}]}}}
- {time: 2500}
- {send: Sample, event: {sensor: a, ts: 7500, level: 3}}
- {send: Sample, event: {sensor: b, ts: 7500, level: 3}}
- {send: Sample, event: {sensor: a, ts: 8500, level: 2}}
- {send: Sample, event: {sensor: a, ts: 9500, level: 1}}
- {send: Sample, event: {sensor: b, ts: 10000, level: 1}, expect: {out: {insert: [{began: 7500, ended: 9500, levels: [2, 3, 3, 2, 1]}]}}}
- {send: Sample, event: {sensor: b, ts: 12500, level: 1}}
- {time: 6500}
---
scenario: events put in order before a pattern
epl: |
  create schema Sample(sensor string, ts long, level int);
  insert rstream into Ordered select rstream * from Sample#time_order(ts, 2 sec);
  @name('out') select a.ts as a, b.ts as b from pattern [every a=Ordered -> b=Ordered];
observe: [out]
steps:
- {time: 1000}
- {send: Sample, event: {sensor: b, ts: 1000, level: 3}}
- {send: Sample, event: {sensor: a, ts: 3500, level: 3}}
- {send: Sample, event: {sensor: a, ts: 4000, level: 3}}
- {time: 2000}
- {send: Sample, event: {sensor: a, ts: 5000, level: 3}}
- {send: Sample, event: {sensor: a, ts: 7500, level: 1}}
- {send: Sample, event: {sensor: a, ts: 7500, level: 1}}
- {send: Sample, event: {sensor: b, ts: 7500, level: 1}}
- {time: 4000}
- {send: Sample, event: {sensor: a, ts: 8500, level: 2}}
- {send: Sample, event: {sensor: a, ts: 11000, level: 1}}
- {send: Sample, event: {sensor: b, ts: 12000, level: 1}}
- {send: Sample, event: {sensor: a, ts: 13000, level: 1}}
- {time: 8000, expect: {out: {insert: [{a: 1000, b: 3500}, {a: 3500, b: 4000}, {a: 4000, b: 5000}]}}}
---
scenario: the sum of an array of tagged events
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.sumOf(t => t.qty) as total, a.countOf() as n, a.lastOf().symbol as s from pattern [every [2] a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{total: 6, 'n': 2, s: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{total: 2, 'n': 2, s: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{total: 4, 'n': 2, s: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{total: 6, 'n': 2, s: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{total: 4, 'n': 2, s: IBM}]}}}
---
scenario: a lambda over a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#length(3) as Trade;
  insert into W select * from Trade;
  @name('out') select W.where(t => t.qty > 1).countOf() as n, (select * from W).sumOf(t => t.qty) as total from Probe;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': 2, total: 7}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': 3, total: 25}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': 2, total: 21}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': 2, total: 21}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': 2, total: 16}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': 2, total: 16}]}}}
---
scenario: date-time methods of a stamp
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select ts.getSecondOfMinute() as s, ts.plus(1 sec) as later, ts.after(1000L) as late from Sample;
observe: [out]
steps:
- {time: 1000}
- {send: Sample, event: {sensor: a, ts: 1000, level: 2}, expect: {out: {insert: [{s: 1, later: 2000, late: false}]}}}
- {send: Sample, event: {sensor: b, ts: 2000, level: 2}, expect: {out: {insert: [{s: 2, later: 3000, late: true}]}}}
- {send: Sample, event: {sensor: a, ts: 4500, level: 2}, expect: {out: {insert: [{s: 4, later: 5500, late: true}]}}}
- {time: 2000}
- {time: 3000}
- {time: 3500}
- {send: Sample, event: {sensor: b, ts: 5000, level: 2}, expect: {out: {insert: [{s: 5, later: 6000, late: true}]}}}
- {send: Sample, event: {sensor: b, ts: 5500, level: 2}, expect: {out: {insert: [{s: 5, later: 6500, late: true}]}}}
- {send: Sample, event: {sensor: a, ts: 6500, level: 3}, expect: {out: {insert: [{s: 6, later: 7500, late: true}]}}}
- {send: Sample, event: {sensor: b, ts: 9000, level: 2}, expect: {out: {insert: [{s: 9, later: 10000, late: true}]}}}
- {send: Sample, event: {sensor: b, ts: 9000, level: 3}, expect: {out: {insert: [{s: 9, later: 10000, late: true}]}}}
- {time: 4500}
- {send: Sample, event: {sensor: a, ts: 10000, level: 2}, expect: {out: {insert: [{s: 10, later: 11000, late: true}]}}}
- {time: 8500}
---
scenario: an expression with a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') expression latest { (select bid from Quote#lastevent) } select price - latest() as spread from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{spread: -5.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{spread: -2.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{spread: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{spread: 5.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{spread: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{spread: 2.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
---
scenario: a declared expression in a pattern and a window key
epl: |
  create schema Trade(symbol string, price double, qty int);
  create expression bucket { t => t.qty % 2 };
  @name('out') select bucket(t) as b, count(*) as n from Trade as t group by bucket(t);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{b: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{b: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{b: 1, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{b: 0, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{b: 1, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{b: 0, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 0, 'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{b: 0, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{b: 0, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{b: 1, 'n': 5}]}}}
---
scenario: an update before the rules see the event
epl: |
  create schema Trade(symbol string, price double, qty int);
  update istream Trade set qty = 0 where qty > 5;
  @name('out') select qty from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
---
scenario: contained events
epl: |
  create schema Item(sku string, units int);
  create schema Cart(id int, items Item[]);
  @name('out') select sku, units from Cart[items];
observe: [out]
steps:
- {send: Cart, event: {id: 1, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{sku: a, units: 1}, {sku: b, units: 2}]}}}
- {send: Cart, event: {id: 2, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{sku: a, units: 1}, {sku: b, units: 2}]}}}
- {send: Cart, event: {id: 3, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{sku: a, units: 1}, {sku: b, units: 2}]}}}
- {send: Cart, event: {id: 4, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{sku: c, units: 5}]}}}
- {send: Cart, event: {id: 5, items: []}}
- {send: Cart, event: {id: 6, items: []}}
- {send: Cart, event: {id: 7, items: []}}
- {send: Cart, event: {id: 8, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{sku: c, units: 5}]}}}
- {send: Cart, event: {id: 9, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{sku: a, units: 1}, {sku: b, units: 2}]}}}
- {send: Cart, event: {id: 10, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{sku: a, units: 1}, {sku: b, units: 2}]}}}
---
scenario: a dynamic property of a map in group by
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select cast(body.b?, string) as b, count(*) as n from Message group by cast(body.b?, string);
observe: [out]
steps:
- {send: Message, event: {id: 1, body: {a: 1, b: x}}, expect: {out: {insert: [{b: x, 'n': 1}]}}}
- {send: Message, event: {id: 2, body: null}, expect: {out: {insert: [{b: null, 'n': 1}]}}}
- {send: Message, event: {id: 3, body: {}}, expect: {out: {insert: [{b: null, 'n': 2}]}}}
- {send: Message, event: {id: 4, body: {}}, expect: {out: {insert: [{b: null, 'n': 3}]}}}
- {send: Message, event: {id: 5, body: null}, expect: {out: {insert: [{b: null, 'n': 4}]}}}
- {send: Message, event: {id: 6, body: null}, expect: {out: {insert: [{b: null, 'n': 5}]}}}
- {send: Message, event: {id: 7, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{b: null, 'n': 6}]}}}
- {send: Message, event: {id: 8, body: {a: 1, b: x}}, expect: {out: {insert: [{b: x, 'n': 2}]}}}
- {send: Message, event: {id: 9, body: null}, expect: {out: {insert: [{b: null, 'n': 7}]}}}
- {send: Message, event: {id: 10, body: {b: null}}, expect: {out: {insert: [{b: null, 'n': 8}]}}}
---
scenario: a long sum beyond double precision
epl: |
  create schema V(n long);
  @name('out') select sum(n) as total, max(n) as top, n = 9007199254740993L as exact from V#length(2);
observe: [out]
steps:
- {send: V, event: {'n': 9007199254740993}, expect: {out: {insert: [{total: 9007199254740993, top: 9007199254740993, exact: true}]}}}
- {send: V, event: {'n': 9007199254740992}, expect: {out: {insert: [{total: 18014398509481985, top: 9007199254740993, exact: false}]}}}
- {send: V, event: {'n': 1}, expect: {out: {insert: [{total: 9007199254740993, top: 9007199254740992, exact: false}]}}}
---
scenario: a float sum
epl: |
  create schema V(f float);
  @name('out') select sum(f) as total, avg(f) as mean, max(f) as top from V#length(2);
observe: [out]
steps:
- {send: V, event: {f: 0.1}, expect: {out: {insert: [{total: 0.10000000149011612, mean: 0.10000000149011612, top: 0.10000000149011612}]}}}
- {send: V, event: {f: 0.2}, expect: {out: {insert: [{total: 0.30000001192092896, mean: 0.15000000596046448, top: 0.20000000298023224}]}}}
- {send: V, event: {f: 0.7}, expect: {out: {insert: [{total: 0.8999999761581421, mean: 0.44999998807907104, top: 0.699999988079071}]}}}
---
scenario: a sum of tenths over a sliding window
epl: |
  create schema V(d double);
  @name('out') select sum(d) as total, avg(d) as mean, stddev(d) as sd from V#length(3);
observe: [out]
steps:
- {send: V, event: {d: 0.1}, expect: {out: {insert: [{total: 0.1, mean: 0.1, sd: null}]}}}
- {send: V, event: {d: 0.2}, expect: {out: {insert: [{total: 0.30000000000000004, mean: 0.15000000000000002, sd: 0.07071067811865475}]}}}
- {send: V, event: {d: 0.7}, expect: {out: {insert: [{total: 1.0, mean: 0.3333333333333333, sd: 0.3214550253664318}]}}}
- {send: V, event: {d: 1.3}, expect: {out: {insert: [{total: 2.1999999999999997, mean: 0.7333333333333333, sd: 0.5507570547286101}]}}}
- {send: V, event: {d: 0.4}, expect: {out: {insert: [{total: 2.3999999999999995, mean: 0.7999999999999998, sd: 0.4582575694955839}]}}}
---
scenario: not-a-number in min max and distinct
epl: |
  create schema V(d double);
  @name('out') select min(d) as low, max(d) as high, count(distinct d) as n, median(d) as mid from V#length(3);
observe: [out]
steps:
- {send: V, event: {d: 1}, expect: {out: {insert: [{low: 1.0, high: 1.0, 'n': 1, mid: 1.0}]}}}
- {send: V, event: {d: .nan}, expect: {out: {insert: [{low: 1.0, high: .nan, 'n': 2, mid: 1.0}]}}}
- {send: V, event: {d: .nan}, expect: {out: {insert: [{low: 1.0, high: .nan, 'n': 2, mid: 1.0}]}}}
- {send: V, event: {d: 2}, expect: {out: {insert: [{low: 2.0, high: .nan, 'n': 2, mid: 2.0}]}}}
- {send: V, event: {d: 3}, expect: {out: {insert: [{low: 2.0, high: .nan, 'n': 3, mid: 2.5}]}}}
- {send: V, event: {d: 4}, expect: {out: {insert: [{low: 2.0, high: 4.0, 'n': 3, mid: 3.0}]}}}
---
scenario: not-a-number as a key and in a sort
epl: |
  create schema V(d double);
  @name('a') select d, count(*) as n from V group by d;
  @name('b') select irstream d from V#sort(2, d desc);
observe: [a, b]
steps:
- {send: V, event: {d: .nan}, expect: {a: {insert: [{d: .nan, 'n': 1}]}, b: {insert: [{d: .nan}]}}}
- {send: V, event: {d: 1}, expect: {a: {insert: [{d: 1.0, 'n': 1}]}, b: {insert: [{d: 1.0}]}}}
- {send: V, event: {d: .nan}, expect: {a: {insert: [{d: .nan, 'n': 2}]}, b: {insert: [{d: .nan}], remove: [{d: 1.0}]}}}
- {send: V, event: {d: 0.0}, expect: {a: {insert: [{d: 0.0, 'n': 1}]}, b: {insert: [{d: 0.0}], remove: [{d: 0.0}]}}}
- {send: V, event: {d: -0.0}, expect: {a: {insert: [{d: -0.0, 'n': 1}]}, b: {insert: [{d: -0.0}], remove: [{d: -0.0}]}}}
---
scenario: text beyond ASCII
epl: |
  create schema Text(line string);
  @name('out') select line, line.length() as n, line like '_ü%' as a, line.toUpperCase() as up from Text(line != 'é');
observe: [out]
steps:
- {send: Text, event: {line: 'Zürich'}, expect: {out: {insert: [{line: 'Zürich', 'n': 6, a: true, up: 'ZÜRICH'}]}}}
- {send: Text, event: {line: 'é'}}
- {send: Text, event: {line: '東京'}, expect: {out: {insert: [{line: '東京', 'n': 2, a: false, up: '東京'}]}}}
---
scenario: a keyword as part of a name
epl: |
  create schema Orders(order_id int, selected boolean, from_ip string, end_time long);
  @name('out') select order_id, from_ip, end_time from Orders(selected);
observe: [out]
steps:
- {send: Orders, event: {order_id: 3, selected: true, from_ip: a, end_time: 1}, expect: {out: {insert: [{order_id: 3, from_ip: a, end_time: 1}]}}}
- {send: Orders, event: {order_id: 1, selected: true, from_ip: a, end_time: 3}, expect: {out: {insert: [{order_id: 1, from_ip: a, end_time: 3}]}}}
- {send: Orders, event: {order_id: 3, selected: true, from_ip: b, end_time: 1}, expect: {out: {insert: [{order_id: 3, from_ip: b, end_time: 1}]}}}
- {send: Orders, event: {order_id: 3, selected: true, from_ip: a, end_time: 2}, expect: {out: {insert: [{order_id: 3, from_ip: a, end_time: 2}]}}}
- {send: Orders, event: {order_id: 3, selected: true, from_ip: a, end_time: 3}, expect: {out: {insert: [{order_id: 3, from_ip: a, end_time: 3}]}}}
- {send: Orders, event: {order_id: 3, selected: true, from_ip: a, end_time: 1}, expect: {out: {insert: [{order_id: 3, from_ip: a, end_time: 1}]}}}
- {send: Orders, event: {order_id: 1, selected: true, from_ip: b, end_time: 2}, expect: {out: {insert: [{order_id: 1, from_ip: b, end_time: 2}]}}}
- {send: Orders, event: {order_id: 2, selected: false, from_ip: b, end_time: 2}}
- {send: Orders, event: {order_id: 1, selected: false, from_ip: a, end_time: 1}}
- {send: Orders, event: {order_id: 2, selected: false, from_ip: b, end_time: 2}}
---
scenario: a semicolon and comment signs in text
epl: |
  create schema Text(line string);
  @name('out') select line || ';' || '//' || '/*' as a from Text;
observe: [out]
steps:
- {send: Text, event: {line: x_y}, expect: {out: {insert: [{a: 'x_y;///*'}]}}}
- {send: Text, event: {line: ''}, expect: {out: {insert: [{a: ';///*'}]}}}
- {send: Text, event: {line: 'Hello World'}, expect: {out: {insert: [{a: 'Hello World;///*'}]}}}
- {send: Text, event: {line: '50%'}, expect: {out: {insert: [{a: '50%;///*'}]}}}
- {send: Text, event: {line: '50%'}, expect: {out: {insert: [{a: '50%;///*'}]}}}
- {send: Text, event: {line: 'a.b'}, expect: {out: {insert: [{a: 'a.b;///*'}]}}}
- {send: Text, event: {line: '50%'}, expect: {out: {insert: [{a: '50%;///*'}]}}}
- {send: Text, event: {line: ''}, expect: {out: {insert: [{a: ';///*'}]}}}
- {send: Text, event: {line: ' a,b,c '}, expect: {out: {insert: [{a: ' a,b,c ;///*'}]}}}
- {send: Text, event: {line: 'a.b'}, expect: {out: {insert: [{a: 'a.b;///*'}]}}}
---
scenario: a long chain of or
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade where qty = 1 or qty = 2 or qty = 3 or qty = 4 or qty = 6 or qty = 7 or qty = 8 or qty = 9 or qty = 11 or qty = 12;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
