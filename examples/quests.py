"""A quest that counts events, then starts the next. Saving and loading does not repeat its reward."""

from funfair.systems.events import Effect, Lexicon
from funfair.systems.quests import read_quests

FILE = """
format = "quests"

[[quests]]
id = "rats"
name = "Rats in the Cellar"
auto = true
on_finish = ["give cheese"]
tasks = [{ id = "hunt", text = "Catch the rats", counts = "caught rat", count = 2 }]

[[quests]]
id = "king"
name = "The Rat King"
after = ["rats"]
auto = true
tasks = [{ id = "hunt", text = "Catch their king", counts = "caught king" }]
"""
quests = read_quests(FILE, "quests.toml", Lexicon(news={"caught": "animal"}))
quests.check()
log = quests.new()
print(*quests.begin(log))
for _ in range(2):
    print(*quests.handle(log, Effect("caught", "rat")) or ["..."], sep=", ")

log, missing = quests.load(quests.save(log))
print("After loading:", quests.begin(log), missing)
for number in log.journal.active():
    entry = quests.entry(log.journal, number)
    print(entry.name, [f"{step.text} {step.reached}/{step.needed}" for step in entry.steps])
