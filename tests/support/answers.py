"""The results of the engine's searches, each worked out once in a run of the tests."""

import pickle
import sqlite3
import time
from random import Random

WORTH_SHARING = 0.02  # seconds


class Answers:
    """The slow ones are kept in a file too, which all the processes of the run read."""

    def __init__(self, folder):
        self._known = {}
        self._shared = sqlite3.connect(folder / "answers.sqlite", timeout=60, isolation_level=None)
        self._shared.execute("PRAGMA synchronous = OFF")
        self._shared.execute("CREATE TABLE IF NOT EXISTS answers (question TEXT PRIMARY KEY, answer BLOB)")

    def close(self):
        self._shared.close()

    def to(self, call):
        """The call and its answer are pickled, as they are on the way to the worker's process and back."""
        arguments = (hash(each.getstate()[1]) if isinstance(each, Random) else each for each in call.args)
        if (key := (call.func.__module__, call.func.__name__, *arguments, *call.keywords.items())) not in self._known:
            self._known[key] = self._find(repr(key), pickle.loads(pickle.dumps(call)))
        return pickle.loads(self._known[key])

    def _find(self, question, call):
        for (answer,) in self._shared.execute("SELECT answer FROM answers WHERE question = ?", [question]).fetchall():
            return answer
        start = time.process_time()
        answer = pickle.dumps(call())
        # An address names something else in another process.
        if time.process_time() - start > WORTH_SHARING and " at 0x" not in question:
            self._shared.execute("INSERT OR IGNORE INTO answers VALUES (?, ?)", [question, answer])
        return answer
