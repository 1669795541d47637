scenario: 'a repeat inside a repeat collects the tag''s events'
epl: |
  create schema A(n int);
  create schema B(n int);
  @name('counted') select a from pattern [[2] ([2] a=A)];
  @name('open') select a from pattern [(a=A until B(n = 1)) until B(n = 2)];
observe: [counted, open]
steps:
- {send: A, event: {'n': 1}}
- {send: A, event: {'n': 2}}
- {send: B, event: {'n': 1}}
- {send: A, event: {'n': 3}}
- {send: A, event: {'n': 4}, expect: {counted: {insert: [{a: [{'n': 1}, {'n': 2}, {'n': 3}, {'n': 4}]}]}}}
- {send: B, event: {'n': 1}}
- {send: B, event: {'n': 2}, expect: {open: {insert: [{a: [{'n': 1}, {'n': 2}, {'n': 3}, {'n': 4}]}]}}}
---
scenario: first and last ignore an index where there is no window
epl: |
  create schema A(n int);
  @name('out') select first(n, 1) as a, last(n, 1) as b from A;
observe: [out]
steps:
- {send: A, event: {'n': 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: A, event: {'n': 2}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: A, event: {'n': 3}, expect: {out: {insert: [{a: 1, b: 3}]}}}
