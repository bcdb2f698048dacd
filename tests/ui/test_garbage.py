from concurrent.futures import ThreadPoolExecutor
from threading import current_thread, main_thread
from weakref import finalize

from PySide6.QtCore import QObject


def test_a_qt_object_in_a_cycle_is_destroyed_on_the_main_thread(launch):
    hands = launch()
    threads, forgotten = [], QObject()
    forgotten.itself = forgotten
    finalize(forgotten, lambda: threads.append(current_thread()))
    del forgotten
    with ThreadPoolExecutor(1) as worker:
        kept = worker.submit(lambda: [[] for _ in range(20_000)]).result()
    hands.until(lambda: threads and kept, "the collector")
    assert threads == [main_thread()]
