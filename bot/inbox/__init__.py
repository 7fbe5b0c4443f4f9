"""The durable inbox: a message is committed before its ack, and handled once, in its thread's order."""
