scenario: an order without a shipment is reported after 48 hours, and again when it is shipped
module: unshipped-orders.epl
observe: [unshipped, shipped_late]
steps:
- {send: OrderPlaced, event: {id: A-1, customer: ann}}
- {send: OrderPlaced, event: {id: A-2, customer: bob}}
- {time: 1970-01-02T23:59:59Z}
- {send: OrderShipped, event: {orderId: A-1}}
- {time: 1970-01-03T00:00:00Z, expect: {unshipped: {insert: [
    {orderId: A-2, customer: bob, status: unshipped, time: 172800000}]}}}
- {time: 200000000}
- {send: OrderShipped, event: {orderId: A-2, time: 200000000}, expect: {shipped_late: {insert: [
    {orderId: A-2, customer: bob, status: shipped late, time: 200000000}]}}}
---
scenario: an order that comes twice is reported once
module: unshipped-orders.epl
observe: [unshipped]
steps:
- {send: OrderPlaced, event: {id: A-1, customer: ann}}
- {time: 1000}
- {send: OrderPlaced, event: {id: A-1, customer: ann}}
- {time: 1970-01-10T00:00:00Z, expect: {unshipped: {insert: [
    {orderId: A-1, customer: ann, status: unshipped, time: 172800000}]}}}
