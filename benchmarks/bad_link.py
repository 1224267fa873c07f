"""A UDP relay that delays and drops. It prints its own port.

usage: python bad_link.py SERVER_PORT ROUND_TRIP_S JITTER_S LOSS
Each packet's delay is half the round trip, give or take up to half the jitter.
"""

import heapq
import random
import selectors
import socket
import sys
import time
from itertools import count

server, (round_trip, jitter, loss) = ("127.0.0.1", int(sys.argv[1])), map(float, sys.argv[2:5])
luck, order, queue, upstreams, selector = random.Random(1), count(), [], {}, selectors.SelectSelector()


def listen(client=None):
    port = socket.socket(type=socket.SOCK_DGRAM)
    port.bind(("127.0.0.1", 0))
    selector.register(port, selectors.EVENT_READ, client)
    return port


front = listen()
print(front.getsockname()[1], flush=True)
while True:
    for key, _ in selector.select(max(queue[0][0] - time.perf_counter(), 0) if queue else None):
        packet, sender = key.fileobj.recvfrom(2000)
        if key.data is None and sender not in upstreams:
            upstreams[sender] = listen(sender)
        if luck.random() >= loss:
            way = (upstreams[sender], server) if key.data is None else (front, key.data)
            due = time.perf_counter() + (round_trip + luck.uniform(-jitter, jitter)) / 2
            heapq.heappush(queue, (due, next(order), packet, *way))
    while queue and queue[0][0] <= time.perf_counter():
        _, _, packet, port, address = heapq.heappop(queue)
        port.sendto(packet, address)
