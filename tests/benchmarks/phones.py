"""Phones, in their own process: phones.py tap|watch ADDRESS TOKEN... prints seconds as JSON."""

import asyncio
import json
import sys
import time

import aiohttp


async def follow(session, url, screens):
    while True:
        async with session.get(url + "events", read_bufsize=2**20) as response:
            async for line in response.content:
                if line.startswith(b"data: "):
                    screens.put_nowait(json.loads(line[6:]))


async def newer(screens, seen):
    while (screen := await screens.get()).get("seen", 0) <= seen:
        pass
    return screen


async def tap(url, sessions, queues, screens):
    """The second moves a pawn 60 times. The table has shown each move before a phone is told."""
    screen, times = screens[1], []
    for serial in range(60):
        await asyncio.sleep(0.1)
        buttons = [b for card in screen["tabs"][0]["parts"][1]["cards"] for b in card["buttons"]]
        on, seen = next(each["on"] for each in buttons if each.get("primary")), screen["seen"]
        start = time.perf_counter()
        await sessions[1].post(url + "tap", json={"on": on, "serial": str(serial), "seen": seen})
        screen = (await asyncio.gather(*(newer(each, seen) for each in queues)))[1]
        times.append(time.perf_counter() - start)
    return times


async def main(task, address, *tokens):
    """After their task they keep watching, until the process is ended."""
    url = f"http://{address}/"
    sessions = [aiohttp.ClientSession(headers={"Cookie": f"seat={each}"}) for each in tokens]
    queues = [asyncio.Queue() for _ in tokens]
    tasks = [asyncio.create_task(follow(s, url, q)) for s, q in zip(sessions, queues, strict=True)]
    screens = await asyncio.gather(*(newer(each, 0) for each in queues))
    times = await tap(url, sessions, queues, screens) if task == "tap" else []
    print(json.dumps(times), flush=True)
    await asyncio.gather(*tasks)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
