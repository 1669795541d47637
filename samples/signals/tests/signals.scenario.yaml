scenario: a move of more than 2% in one tick raises an alert, up or down
module: signals.epl
observe: [big_move_WSC]
steps:
- {send: StockTick, event: {symbol: WSC, lastPrice: 100.0}}
- {send: StockTick, event: {symbol: WSC, lastPrice: 125.0}, expect: {big_move_WSC: {insert: [
    {symbol: WSC, lastPrice: 125.0, perc(lastPrice): 25.0, clientTimestamp: null, timestamp: null}]}}}
- {send: StockTick, event: {symbol: WSC, lastPrice: 124.0}}
- {send: StockTick, event: {symbol: WSC, lastPrice: 62.0}, expect: {big_move_WSC: {insert: [
    {symbol: WSC, lastPrice: 62.0, perc(lastPrice): -50.0, clientTimestamp: null, timestamp: null}]}}}
---
scenario: three rising prices of one symbol raise an alert, whatever other symbols do
module: signals.epl
observe: [uptrend_WSC]
steps:
- {send: StockTick, event: {symbol: WSC, lastPrice: 10.0}}
- {send: StockTick, event: {symbol: WSC, lastPrice: 10.1}}
- {send: StockTick, event: {symbol: OTHER, lastPrice: 5.0}}
- {send: StockTick, event: {symbol: WSC, lastPrice: 10.2}, expect: {uptrend_WSC: {insert: [
    {symbol: WSC, lastPrice: 10.2, trend(lastPrice): 3, clientTimestamp: null, timestamp: null}]}}}
- {send: StockTick, event: {symbol: WSC, lastPrice: 10.2}}
