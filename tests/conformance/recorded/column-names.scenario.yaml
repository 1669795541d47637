scenario: arithmetic
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty + 1, qty - (1 - qty), (qty * 2) + 1, qty / 2 / 3, qty % 2, qty * (2 * price), (qty) from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{'qty+1': 3, 'qty-1-qty': 3, 'qty*2+1': 5, 'qty/2/3': 0.3333333333333333, 'qty%2': 0, 'qty*2*price': 80.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'qty+1': 3, 'qty-1-qty': 3, 'qty*2+1': 5, 'qty/2/3': 0.3333333333333333, 'qty%2': 0, 'qty*2*price': 44.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'qty+1': 3, 'qty-1-qty': 3, 'qty*2+1': 5, 'qty/2/3': 0.3333333333333333, 'qty%2': 0, 'qty*2*price': 38.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'qty+1': 11, 'qty-1-qty': 19, 'qty*2+1': 21, 'qty/2/3': 1.6666666666666667, 'qty%2': 0, 'qty*2*price': 200.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{'qty+1': 2, 'qty-1-qty': 1, 'qty*2+1': 3, 'qty/2/3': 0.16666666666666666, 'qty%2': 1, 'qty*2*price': 22.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'qty+1': 2, 'qty-1-qty': 1, 'qty*2+1': 3, 'qty/2/3': 0.16666666666666666, 'qty%2': 1, 'qty*2*price': 40.0, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{'qty+1': 3, 'qty-1-qty': 3, 'qty*2+1': 5, 'qty/2/3': 0.3333333333333333, 'qty%2': 0, 'qty*2*price': 38.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{'qty+1': 11, 'qty-1-qty': 19, 'qty*2+1': 21, 'qty/2/3': 1.6666666666666667, 'qty%2': 0, 'qty*2*price': 400.0, qty: 10}]}}}
---
scenario: comparison
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty = 1, qty != 1, qty <> 2, qty >= 1, qty is not null, symbol is 'IBM', not qty > 1 from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': false, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': false, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': true, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': false, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': true, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': true, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': true, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': true, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'qty=1': false, 'qty!=1': true, 'qty!=2': true, 'qty>=1': true, 'qty is not null': true, 'symbol is "IBM"': true, 'not qty>1': false}]}}}
---
scenario: logic
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty > 1 and price > 1, qty > 1 or price > 1 and true, (qty > 1 or price > 1) and true, not (qty > 1 or false) from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{'qty>1 and price>1': false, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'qty>1 and price>1': true, 'qty>1 or price>1 and true': true, '(qty>1 or price>1) and true': true, 'not (qty>1 or false)': false}]}}}
---
scenario: literals
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 1, 2L, 1.0, 2.5f, 1e3, true, null, "y", -3, 0x10, 'a"b' from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'1': 1, '2': 2, '1.0': 1.0, '2.5': 2.5, '1000.0': 1000.0, 'true': true, 'null': null, '"y"': 'y', '-3': -3, '16': 16, '"a"b"': 'a"b'}]}}}
---
scenario: like and regexp
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol like 'I%', symbol not like 'I!%' escape '!', symbol regexp 'I.*', symbol not regexp 'x' from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'symbol like "I%"': true, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': true, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'symbol like "I%"': true, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': true, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'symbol like "I%"': true, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': true, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'symbol like "I%"': true, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': true, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'symbol like "I%"': true, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': true, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{'symbol like "I%"': false, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': false, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'symbol like "I%"': true, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': true, 'symbol not regexp "x"': true}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{'symbol like "I%"': false, 'symbol not like "I!%" escape "!"': true, 'symbol regexp "I.*"': false, 'symbol not regexp "x"': true}]}}}
---
scenario: ranges and lists
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty not in (1, 2), qty not between 1 and 2, qty in [1:5), qty not in (1:5], qty in [1:2], qty > all (1, 2), qty = any (1, 2), qty != some (3, 4) from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'qty not in (1,2)': true, 'qty not between 1 and 2': true, 'qty in [1:5)': false, 'qty in (1:5]': false, 'qty between 1 and 2': false, 'qty>all(1,2)': true, 'qty=any(1,2)': false, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'qty not in (1,2)': true, 'qty not between 1 and 2': true, 'qty in [1:5)': false, 'qty in (1:5]': false, 'qty between 1 and 2': false, 'qty>all(1,2)': true, 'qty=any(1,2)': false, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'qty not in (1,2)': true, 'qty not between 1 and 2': true, 'qty in [1:5)': false, 'qty in (1:5]': false, 'qty between 1 and 2': false, 'qty>all(1,2)': true, 'qty=any(1,2)': false, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{'qty not in (1,2)': false, 'qty not between 1 and 2': false, 'qty in [1:5)': true, 'qty in (1:5]': true, 'qty between 1 and 2': true, 'qty>all(1,2)': false, 'qty=any(1,2)': true, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'qty not in (1,2)': true, 'qty not between 1 and 2': true, 'qty in [1:5)': false, 'qty in (1:5]': false, 'qty between 1 and 2': false, 'qty>all(1,2)': true, 'qty=any(1,2)': false, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'qty not in (1,2)': false, 'qty not between 1 and 2': false, 'qty in [1:5)': true, 'qty in (1:5]': false, 'qty between 1 and 2': true, 'qty>all(1,2)': false, 'qty=any(1,2)': true, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'qty not in (1,2)': false, 'qty not between 1 and 2': false, 'qty in [1:5)': true, 'qty in (1:5]': false, 'qty between 1 and 2': true, 'qty>all(1,2)': false, 'qty=any(1,2)': true, 'qty!=any(3,4)': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'qty not in (1,2)': true, 'qty not between 1 and 2': true, 'qty in [1:5)': false, 'qty in (1:5]': true, 'qty between 1 and 2': false, 'qty>all(1,2)': true, 'qty=any(1,2)': false, 'qty!=any(3,4)': true}]}}}
---
scenario: functions
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select MAX(qty, 2), Min(qty, price), COALESCE(qty, 1), CAST(qty AS String), instanceof(qty, int, long), exists(qty), typeof(qty), current_timestamp, istream() from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 2.0, 'coalesce(qty,1)': 2, 'cast(qty,String)': '2', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 0, 'istream()': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 1.0, 'coalesce(qty,1)': 1, 'cast(qty,String)': '1', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 0, 'istream()': true}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 1.0, 'coalesce(qty,1)': 1, 'cast(qty,String)': '1', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 2000, 'istream()': true}]}}}
- {time: 3000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{'max(qty,2)': 10, 'min(qty,price)': 9.5, 'coalesce(qty,1)': 10, 'cast(qty,String)': '10', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 3000, 'istream()': true}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 2.0, 'coalesce(qty,1)': 2, 'cast(qty,String)': '2', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 3000, 'istream()': true}]}}}
- {time: 3500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 1.0, 'coalesce(qty,1)': 1, 'cast(qty,String)': '1', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 3500, 'istream()': true}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 2.0, 'coalesce(qty,1)': 2, 'cast(qty,String)': '2', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 3500, 'istream()': true}]}}}
- {time: 4500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{'max(qty,2)': 2, 'min(qty,price)': 1.0, 'coalesce(qty,1)': 1, 'cast(qty,String)': '1', 'instanceof(qty,int,long)': true, 'exists(qty)': true, 'typeof(qty)': Integer, 'current_timestamp()': 4500, 'istream()': true}]}}}
- {time: 8500}
---
scenario: the current timestamp with parentheses
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select current_timestamp(), qty & 1, {1, 2} from Trade;
observe: [out]
steps:
- {time: 1000}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'current_timestamp()': 1500, 'qty&1': 0, '{1,2}': [1, 2]}]}}}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'current_timestamp()': 3000, 'qty&1': 1, '{1,2}': [1, 2]}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{'current_timestamp()': 3000, 'qty&1': 0, '{1,2}': [1, 2]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'current_timestamp()': 3000, 'qty&1': 1, '{1,2}': [1, 2]}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{'current_timestamp()': 3000, 'qty&1': 0, '{1,2}': [1, 2]}]}}}
- {time: 4000}
- {time: 6000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'current_timestamp()': 6000, 'qty&1': 0, '{1,2}': [1, 2]}]}}}
- {time: 10000}
---
scenario: 'case on a value: case qty when 1 then ''a'' when 2 then ''b'' end'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case qty when 1 then 'a' when 2 then 'b' end from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': a}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': a}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': a}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'case qty when 1 then "a" when 2 then "b" end': null}]}}}
---
scenario: aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select SUM(qty), Count(*), avg(distinct qty), MAX(price), median(qty), stddev(qty), avedev(qty), count(*, qty > 1), sum(qty, filter: qty > 1), fmax(qty, qty > 1) from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{'sum(qty)': 1, 'count(*)': 1, 'avg(distinct qty)': 1.0, 'max(price)': 12.5, 'median(qty)': 1.0, 'stddev(qty)': null, 'avedev(qty)': 0.0, 'count(*,qty>1)': 0, 'sum(qty,filter:qty>1)': null, 'max(qty,qty>1)': null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{'sum(qty)': 2, 'count(*)': 2, 'avg(distinct qty)': 1.0, 'max(price)': 12.5, 'median(qty)': 1.0, 'stddev(qty)': 0.0, 'avedev(qty)': 0.0, 'count(*,qty>1)': 0, 'sum(qty,filter:qty>1)': null, 'max(qty,qty>1)': null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{'sum(qty)': 3, 'count(*)': 3, 'avg(distinct qty)': 1.0, 'max(price)': 12.5, 'median(qty)': 1.0, 'stddev(qty)': 0.0, 'avedev(qty)': 0.0, 'count(*,qty>1)': 0, 'sum(qty,filter:qty>1)': null, 'max(qty,qty>1)': null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'sum(qty)': 7, 'count(*)': 3, 'avg(distinct qty)': 3.0, 'max(price)': 12.5, 'median(qty)': 1.0, 'stddev(qty)': 2.309401076758503, 'avedev(qty)': 1.777777777777778, 'count(*,qty>1)': 1, 'sum(qty,filter:qty>1)': 5, 'max(qty,qty>1)': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{'sum(qty)': 11, 'count(*)': 3, 'avg(distinct qty)': 3.0, 'max(price)': 12.5, 'median(qty)': 5.0, 'stddev(qty)': 2.3094010767585034, 'avedev(qty)': 1.777777777777778, 'count(*,qty>1)': 2, 'sum(qty,filter:qty>1)': 10, 'max(qty,qty>1)': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{'sum(qty)': 11, 'count(*)': 3, 'avg(distinct qty)': 3.0, 'max(price)': 11.0, 'median(qty)': 5.0, 'stddev(qty)': 2.3094010767585034, 'avedev(qty)': 1.777777777777778, 'count(*,qty>1)': 2, 'sum(qty,filter:qty>1)': 10, 'max(qty,qty>1)': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'sum(qty)': 11, 'count(*)': 3, 'avg(distinct qty)': 3.0, 'max(price)': 11.0, 'median(qty)': 5.0, 'stddev(qty)': 2.3094010767585034, 'avedev(qty)': 1.777777777777778, 'count(*,qty>1)': 2, 'sum(qty,filter:qty>1)': 10, 'max(qty,qty>1)': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{'sum(qty)': 11, 'count(*)': 3, 'avg(distinct qty)': 3.0, 'max(price)': 11.0, 'median(qty)': 5.0, 'stddev(qty)': 2.3094010767585034, 'avedev(qty)': 1.777777777777778, 'count(*,qty>1)': 2, 'sum(qty,filter:qty>1)': 10, 'max(qty,qty>1)': 5}]}}}
---
scenario: access aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select first(qty), last(qty, 1), window(qty), firstever(qty), lastever(qty), countever(*), nth(qty, 1), leaving(), maxever(qty), maxby(qty).symbol, first(t).qty from Trade#length(3) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{'first(qty)': 2, 'last(qty,1)': null, 'window(qty)': [2], 'firstever(qty)': 2, 'lastever(qty)': 2, 'countever(*)': 1, 'nth(qty,1)': null, 'leaving(*)': false, 'max(qty)': 2, 'maxby(qty).symbol': SAP, 'first(t).qty': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{'first(qty)': 2, 'last(qty,1)': 2, 'window(qty)': [2, 1], 'firstever(qty)': 2, 'lastever(qty)': 1, 'countever(*)': 2, 'nth(qty,1)': 2, 'leaving(*)': false, 'max(qty)': 2, 'maxby(qty).symbol': SAP, 'first(t).qty': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{'first(qty)': 2, 'last(qty,1)': 1, 'window(qty)': [2, 1, 2], 'firstever(qty)': 2, 'lastever(qty)': 2, 'countever(*)': 3, 'nth(qty,1)': 1, 'leaving(*)': false, 'max(qty)': 2, 'maxby(qty).symbol': SAP, 'first(t).qty': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{'first(qty)': 1, 'last(qty,1)': 2, 'window(qty)': [1, 2, 10], 'firstever(qty)': 2, 'lastever(qty)': 10, 'countever(*)': 4, 'nth(qty,1)': 2, 'leaving(*)': true, 'max(qty)': 10, 'maxby(qty).symbol': ACME, 'first(t).qty': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'first(qty)': 2, 'last(qty,1)': 10, 'window(qty)': [2, 10, 5], 'firstever(qty)': 2, 'lastever(qty)': 5, 'countever(*)': 5, 'nth(qty,1)': 10, 'leaving(*)': true, 'max(qty)': 10, 'maxby(qty).symbol': ACME, 'first(t).qty': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'first(qty)': 10, 'last(qty,1)': 5, 'window(qty)': [10, 5, 1], 'firstever(qty)': 2, 'lastever(qty)': 1, 'countever(*)': 6, 'nth(qty,1)': 5, 'leaving(*)': true, 'max(qty)': 10, 'maxby(qty).symbol': ACME, 'first(t).qty': 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'first(qty)': 5, 'last(qty,1)': 1, 'window(qty)': [5, 1, 10], 'firstever(qty)': 2, 'lastever(qty)': 10, 'countever(*)': 7, 'nth(qty,1)': 1, 'leaving(*)': true, 'max(qty)': 10, 'maxby(qty).symbol': IBM, 'first(t).qty': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{'first(qty)': 1, 'last(qty,1)': 10, 'window(qty)': [1, 10, 2], 'firstever(qty)': 2, 'lastever(qty)': 2, 'countever(*)': 8, 'nth(qty,1)': 10, 'leaving(*)': true, 'max(qty)': 10, 'maxby(qty).symbol': IBM, 'first(t).qty': 1}]}}}
---
scenario: aggregates of whole events
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select first(*), last(t.*), window(*), sorted(qty desc), minby(price), last() from Trade#length(2) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{'first(*)': {symbol: IBM, price: 10.0, qty: 2}, 'last(t.*)': {symbol: IBM, price: 10.0, qty: 2}, 'window(*)': [{symbol: IBM, price: 10.0, qty: 2}], 'sorted(qty desc)': [{symbol: IBM, price: 10.0, qty: 2}], 'minby(price)': {symbol: IBM, price: 10.0, qty: 2}, 'last()': {symbol: IBM, price: 10.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{'first(*)': {symbol: IBM, price: 10.0, qty: 2}, 'last(t.*)': {symbol: ACME, price: 20.0, qty: 10}, 'window(*)': [{symbol: IBM, price: 10.0, qty: 2}, {symbol: ACME, price: 20.0, qty: 10}], 'sorted(qty desc)': [{symbol: ACME, price: 20.0, qty: 10}, {symbol: IBM, price: 10.0, qty: 2}], 'minby(price)': {symbol: IBM, price: 10.0, qty: 2}, 'last()': {symbol: ACME, price: 20.0, qty: 10}}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{'first(*)': {symbol: ACME, price: 20.0, qty: 10}, 'last(t.*)': {symbol: ACME, price: 10.0, qty: 5}, 'window(*)': [{symbol: ACME, price: 20.0, qty: 10}, {symbol: ACME, price: 10.0, qty: 5}], 'sorted(qty desc)': [{symbol: ACME, price: 20.0, qty: 10}, {symbol: ACME, price: 10.0, qty: 5}], 'minby(price)': {symbol: ACME, price: 10.0, qty: 5}, 'last()': {symbol: ACME, price: 10.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'first(*)': {symbol: ACME, price: 10.0, qty: 5}, 'last(t.*)': {symbol: IBM, price: 12.5, qty: 10}, 'window(*)': [{symbol: ACME, price: 10.0, qty: 5}, {symbol: IBM, price: 12.5, qty: 10}], 'sorted(qty desc)': [{symbol: IBM, price: 12.5, qty: 10}, {symbol: ACME, price: 10.0, qty: 5}], 'minby(price)': {symbol: ACME, price: 10.0, qty: 5}, 'last()': {symbol: IBM, price: 12.5, qty: 10}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{'first(*)': {symbol: IBM, price: 12.5, qty: 10}, 'last(t.*)': {symbol: SAP, price: 12.5, qty: 2}, 'window(*)': [{symbol: IBM, price: 12.5, qty: 10}, {symbol: SAP, price: 12.5, qty: 2}], 'sorted(qty desc)': [{symbol: IBM, price: 12.5, qty: 10}, {symbol: SAP, price: 12.5, qty: 2}], 'minby(price)': {symbol: IBM, price: 12.5, qty: 10}, 'last()': {symbol: SAP, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'first(*)': {symbol: SAP, price: 12.5, qty: 2}, 'last(t.*)': {symbol: IBM, price: 11.0, qty: 5}, 'window(*)': [{symbol: SAP, price: 12.5, qty: 2}, {symbol: IBM, price: 11.0, qty: 5}], 'sorted(qty desc)': [{symbol: IBM, price: 11.0, qty: 5}, {symbol: SAP, price: 12.5, qty: 2}], 'minby(price)': {symbol: IBM, price: 11.0, qty: 5}, 'last()': {symbol: IBM, price: 11.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{'first(*)': {symbol: IBM, price: 11.0, qty: 5}, 'last(t.*)': {symbol: ACME, price: 10.0, qty: 2}, 'window(*)': [{symbol: IBM, price: 11.0, qty: 5}, {symbol: ACME, price: 10.0, qty: 2}], 'sorted(qty desc)': [{symbol: IBM, price: 11.0, qty: 5}, {symbol: ACME, price: 10.0, qty: 2}], 'minby(price)': {symbol: ACME, price: 10.0, qty: 2}, 'last()': {symbol: ACME, price: 10.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{'first(*)': {symbol: ACME, price: 10.0, qty: 2}, 'last(t.*)': {symbol: SAP, price: 20.0, qty: 1}, 'window(*)': [{symbol: ACME, price: 10.0, qty: 2}, {symbol: SAP, price: 20.0, qty: 1}], 'sorted(qty desc)': [{symbol: ACME, price: 10.0, qty: 2}, {symbol: SAP, price: 20.0, qty: 1}], 'minby(price)': {symbol: ACME, price: 10.0, qty: 2}, 'last()': {symbol: SAP, price: 20.0, qty: 1}}]}}}
---
scenario: prev and prior
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(qty), prev(2, qty), prior(1, qty), prevtail(qty), prevtail(1, qty), prevcount(qty), prevwindow(qty) from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{'prev(1,qty)': null, 'prev(2,qty)': null, 'prior(1,qty)': null, 'prevtail(0,qty)': 1, 'prevtail(1,qty)': null, 'prevcount(qty)': 1, 'prevwindow(qty)': [1]}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{'prev(1,qty)': 1, 'prev(2,qty)': null, 'prior(1,qty)': 1, 'prevtail(0,qty)': 1, 'prevtail(1,qty)': 2, 'prevcount(qty)': 2, 'prevwindow(qty)': [2, 1]}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{'prev(1,qty)': 2, 'prev(2,qty)': 1, 'prior(1,qty)': 2, 'prevtail(0,qty)': 1, 'prevtail(1,qty)': 2, 'prevcount(qty)': 3, 'prevwindow(qty)': [5, 2, 1]}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'prev(1,qty)': 5, 'prev(2,qty)': 2, 'prior(1,qty)': 5, 'prevtail(0,qty)': 2, 'prevtail(1,qty)': 5, 'prevcount(qty)': 3, 'prevwindow(qty)': [5, 5, 2]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'prev(1,qty)': 5, 'prev(2,qty)': 5, 'prior(1,qty)': 5, 'prevtail(0,qty)': 5, 'prevtail(1,qty)': 5, 'prevcount(qty)': 3, 'prevwindow(qty)': [10, 5, 5]}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{'prev(1,qty)': 10, 'prev(2,qty)': 5, 'prior(1,qty)': 10, 'prevtail(0,qty)': 5, 'prevtail(1,qty)': 10, 'prevcount(qty)': 3, 'prevwindow(qty)': [1, 10, 5]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'prev(1,qty)': 1, 'prev(2,qty)': 10, 'prior(1,qty)': 1, 'prevtail(0,qty)': 10, 'prevtail(1,qty)': 1, 'prevcount(qty)': 3, 'prevwindow(qty)': [2, 1, 10]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'prev(1,qty)': 2, 'prev(2,qty)': 1, 'prior(1,qty)': 2, 'prevtail(0,qty)': 1, 'prevtail(1,qty)': 2, 'prevcount(qty)': 3, 'prevwindow(qty)': [1, 2, 1]}]}}}
---
scenario: qualified properties
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select t.symbol, qty, t.price * 2, t from Trade as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{'t.symbol': SAP, qty: 2, 't.price*2': 19.0, t: {symbol: SAP, price: 9.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'t.symbol': IBM, qty: 10, 't.price*2': 40.0, t: {symbol: IBM, price: 20.0, qty: 10}}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{'t.symbol': ACME, qty: 2, 't.price*2': 25.0, t: {symbol: ACME, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'t.symbol': IBM, qty: 5, 't.price*2': 40.0, t: {symbol: IBM, price: 20.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{'t.symbol': IBM, qty: 1, 't.price*2': 25.0, t: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'t.symbol': IBM, qty: 2, 't.price*2': 19.0, t: {symbol: IBM, price: 9.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'t.symbol': IBM, qty: 5, 't.price*2': 22.0, t: {symbol: IBM, price: 11.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'t.symbol': IBM, qty: 10, 't.price*2': 40.0, t: {symbol: IBM, price: 20.0, qty: 10}}]}}}
---
scenario: nested properties
epl: |
  create schema Address(city string, zip int);
  create schema Delivery(id int, dest Address);
  @name('out') select d.dest.city, dest.zip, dest.city? from Delivery as d;
observe: [out]
steps:
- {send: Delivery, event: {id: 1, dest: {zip: 3}}, expect: {out: {insert: [{'d.dest.city': null, 'dest.zip': 3, 'dest.city?': null}]}}}
- {send: Delivery, event: {id: 2, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{'d.dest.city': Oslo, 'dest.zip': 1, 'dest.city?': Oslo}]}}}
- {send: Delivery, event: {id: 3, dest: {zip: 3}}, expect: {out: {insert: [{'d.dest.city': null, 'dest.zip': 3, 'dest.city?': null}]}}}
- {send: Delivery, event: {id: 4, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{'d.dest.city': Rome, 'dest.zip': 2, 'dest.city?': Rome}]}}}
- {send: Delivery, event: {id: 5, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{'d.dest.city': Oslo, 'dest.zip': 1, 'dest.city?': Oslo}]}}}
- {send: Delivery, event: {id: 6, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{'d.dest.city': Oslo, 'dest.zip': 1, 'dest.city?': Oslo}]}}}
- {send: Delivery, event: {id: 7, dest: {zip: 3}}, expect: {out: {insert: [{'d.dest.city': null, 'dest.zip': 3, 'dest.city?': null}]}}}
- {send: Delivery, event: {id: 8, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{'d.dest.city': Rome, 'dest.zip': 2, 'dest.city?': Rome}]}}}
---
scenario: backticks
epl: |
  create schema V(`a b` int, c int);
  @name('out') select `a b`, `c`, `a b` + 1 from V;
observe: [out]
steps:
- {send: V, event: {'a b': 2, c: 1}, expect: {out: {insert: [{'a b': 2, c: 1, 'a b+1': 3}]}}}
- {send: V, event: {'a b': 3, c: 2}, expect: {out: {insert: [{'a b': 3, c: 2, 'a b+1': 4}]}}}
- {send: V, event: {'a b': 1, c: 2}, expect: {out: {insert: [{'a b': 1, c: 2, 'a b+1': 2}]}}}
- {send: V, event: {'a b': 3, c: 3}, expect: {out: {insert: [{'a b': 3, c: 3, 'a b+1': 4}]}}}
- {send: V, event: {'a b': 1, c: 3}, expect: {out: {insert: [{'a b': 1, c: 3, 'a b+1': 2}]}}}
- {send: V, event: {'a b': 3, c: 3}, expect: {out: {insert: [{'a b': 3, c: 3, 'a b+1': 4}]}}}
- {send: V, event: {'a b': 2, c: 2}, expect: {out: {insert: [{'a b': 2, c: 2, 'a b+1': 3}]}}}
- {send: V, event: {'a b': 2, c: 2}, expect: {out: {insert: [{'a b': 2, c: 2, 'a b+1': 3}]}}}
---
scenario: subqueries
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote#lastevent), exists (select * from Quote#lastevent), symbol in (select symbol from Quote#keepall) from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{bid: null, subselect_2: false, symbol: false}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{bid: null, subselect_2: false, symbol: false}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{bid: 15.0, subselect_2: true, symbol: true}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{bid: 15.0, subselect_2: true, symbol: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{bid: 15.0, subselect_2: true, symbol: true}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{bid: 10.0, subselect_2: true, symbol: true}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{bid: 11.0, subselect_2: true, symbol: true}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: pattern tags
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty, b[0].bid, a, b from pattern [every a=Trade -> [2] b=Quote];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{'a.qty': 2, 'b[0].bid': 11.0, a: {symbol: ACME, price: 9.5, qty: 2}, b: [{symbol: SAP, bid: 11.0}, {symbol: ACME, bid: 10.0}]}, {'a.qty': 5, 'b[0].bid': 11.0, a: {symbol: IBM, price: 10.0, qty: 5}, b: [{symbol: SAP, bid: 11.0}, {symbol: ACME, bid: 10.0}]}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
---
scenario: variables and context properties
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int v = 1;
  create context C partition by symbol from Trade;
  @name('out') context C select v, v + 1, context.key1 from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{v: 1, 'v+1': 2, 'context.key1': SAP}]}}}
---
scenario: table access
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, n count(*));
  into table T select count(*) as n from Trade group by symbol;
  @name('out') select T[symbol].n, T['IBM'] from Quote;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'T[symbol].n': null, 'T["IBM"]': {}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'T[symbol].n': 1, 'T["IBM"]': {'n': 1, symbol: IBM}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'T[symbol].n': 2, 'T["IBM"]': {'n': 2, symbol: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{'T[symbol].n': 3, 'T["IBM"]': {'n': 3, symbol: IBM}}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
---
scenario: a join without aliases
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent, Quote#lastevent;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{stream_0: {symbol: ACME, price: 11.0, qty: 1}, stream_1: {symbol: ACME, bid: 11.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 20.0, qty: 2}, stream_1: {symbol: ACME, bid: 11.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 20.0, qty: 2}, stream_1: {symbol: IBM, bid: 11.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 20.0, qty: 2}, stream_1: {symbol: ACME, bid: 11.0}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{stream_0: {symbol: ACME, price: 20.0, qty: 5}, stream_1: {symbol: ACME, bid: 11.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{stream_0: {symbol: ACME, price: 20.0, qty: 5}, stream_1: {symbol: IBM, bid: 15.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{stream_0: {symbol: ACME, price: 20.0, qty: 5}, stream_1: {symbol: IBM, bid: 9.5}}]}}}
---
scenario: a join with a star and more
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select *, t.price - q.bid from Trade#lastevent t, Quote#lastevent q;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{t: {symbol: IBM, price: 20.0, qty: 1}, q: {symbol: IBM, bid: 9.5}, 't.price-q.bid': 10.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{t: {symbol: SAP, price: 11.0, qty: 10}, q: {symbol: IBM, bid: 9.5}, 't.price-q.bid': 1.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{t: {symbol: SAP, price: 11.0, qty: 10}, q: {symbol: IBM, bid: 9.5}, 't.price-q.bid': 1.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{t: {symbol: IBM, price: 12.5, qty: 1}, q: {symbol: IBM, bid: 9.5}, 't.price-q.bid': 3.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{t: {symbol: IBM, price: 12.5, qty: 1}, q: {symbol: ACME, bid: 15.0}, 't.price-q.bid': -2.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{t: {symbol: ACME, price: 11.0, qty: 2}, q: {symbol: ACME, bid: 15.0}, 't.price-q.bid': -4.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{t: {symbol: ACME, price: 11.0, qty: 2}, q: {symbol: IBM, bid: 9.5}, 't.price-q.bid': 1.5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{t: {symbol: ACME, price: 11.0, qty: 2}, q: {symbol: SAP, bid: 11.0}, 't.price-q.bid': 0.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{t: {symbol: SAP, price: 9.5, qty: 10}, q: {symbol: SAP, bid: 11.0}, 't.price-q.bid': -1.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{t: {symbol: SAP, price: 9.5, qty: 10}, q: {symbol: IBM, bid: 10.0}, 't.price-q.bid': -0.5}]}}}
---
scenario: one stream of a join expanded
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.*, q.bid from Trade#lastevent t, Quote#lastevent q;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10, 'q.bid': 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10, 'q.bid': 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10, 'q.bid': 15.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 2, 'q.bid': 15.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 2, 'q.bid': 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 1, 'q.bid': 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 10, 'q.bid': 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 10, 'q.bid': 9.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 10, 'q.bid': 10.0}]}}}
---
scenario: both streams of a join as columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.* as trade, q from Trade#lastevent t, Quote#lastevent q;
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{q: {symbol: ACME, bid: 15.0}, trade: {symbol: IBM, price: 20.0, qty: 2}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{q: {symbol: ACME, bid: 15.0}, trade: {symbol: IBM, price: 20.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{q: {symbol: ACME, bid: 15.0}, trade: {symbol: SAP, price: 11.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{q: {symbol: ACME, bid: 15.0}, trade: {symbol: IBM, price: 20.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{q: {symbol: ACME, bid: 15.0}, trade: {symbol: ACME, price: 9.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{q: {symbol: ACME, bid: 15.0}, trade: {symbol: IBM, price: 11.0, qty: 1}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: {symbol: IBM, bid: 11.0}, trade: {symbol: IBM, price: 11.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{q: {symbol: IBM, bid: 11.0}, trade: {symbol: SAP, price: 9.5, qty: 10}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: {symbol: ACME, bid: 10.0}, trade: {symbol: SAP, price: 9.5, qty: 10}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: {symbol: IBM, bid: 9.5}, trade: {symbol: SAP, price: 9.5, qty: 10}}]}}}
---
scenario: a pattern with a star and more
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select *, a.qty as q from pattern [every a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {symbol: SAP, price: 9.5, qty: 10}, q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: {symbol: ACME, price: 10.0, qty: 10}, q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {symbol: IBM, price: 9.5, qty: 10}, q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: {symbol: IBM, price: 9.5, qty: 1}, q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: {symbol: IBM, price: 20.0, qty: 5}, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {symbol: SAP, price: 9.5, qty: 10}, q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: {symbol: SAP, price: 10.0, qty: 10}, q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: {symbol: SAP, price: 11.0, qty: 1}, q: 1}]}}}
---
scenario: a pattern tag expanded
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.* from pattern [every a=Trade -> Quote];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 10}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
---
scenario: a pattern without tags
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{}]}}}
---
scenario: a pattern in a join without an alias
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [every a=Trade]#lastevent, Quote#lastevent;
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{stream_0: {a: {symbol: ACME, price: 10.0, qty: 10}}, stream_1: {symbol: IBM, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{stream_0: {a: {symbol: ACME, price: 10.0, qty: 10}}, stream_1: {symbol: ACME, bid: 15.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{stream_0: {a: {symbol: ACME, price: 10.0, qty: 10}}, stream_1: {symbol: ACME, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{stream_0: {a: {symbol: ACME, price: 10.0, qty: 10}}, stream_1: {symbol: SAP, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{stream_0: {a: {symbol: ACME, price: 10.0, qty: 10}}, stream_1: {symbol: ACME, bid: 10.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{stream_0: {a: {symbol: IBM, price: 10.0, qty: 2}}, stream_1: {symbol: ACME, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{stream_0: {a: {symbol: IBM, price: 10.0, qty: 2}}, stream_1: {symbol: ACME, bid: 15.0}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{stream_0: {a: {symbol: SAP, price: 12.5, qty: 1}}, stream_1: {symbol: ACME, bid: 15.0}}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{stream_0: {a: {symbol: ACME, price: 9.5, qty: 1}}, stream_1: {symbol: ACME, bid: 15.0}}]}}}
