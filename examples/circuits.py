"""A door needs a charged generator and three knocks on a gong, which is a kind of our own. It needs no window."""

from typing import ClassVar

from funfair.systems.circuits import Circuit, Part, read_circuit

WIRING = """
format = "circuit"
part = [
    { id = "font", kind = "charger" },
    { id = "coil", kind = "generator", seconds = 4 },
    { id = "gong", kind = "gong", knocks = 3 },
    { id = "both", kind = "all", inputs = ["coil", "gong"] },
    { id = "door", kind = "door", inputs = ["both"] },
]
"""


class Gong(Part, frozen=True, kw_only=True):
    kind: ClassVar[str] = "gong"
    knocks: int = 1

    def prompt(self, cell, hands):
        return "" if self.stores(cell) else "Knock"

    def use(self, cell, hands, rate):
        cell.count += 1

    def stores(self, cell):
        return cell.count >= self.knocks


circuit = Circuit(read_circuit(WIRING, "wiring", kinds=[Gong]))
power = circuit.start()

for second, id in enumerate(["coil", "font", "coil", "gong", "gong", "gong", None, None]):
    if id:
        print(f"{second} s, at the {id}:", circuit.prompt(power, id) + circuit.use(power, id))
    for _ in range(60):
        for part, on, sources in circuit.step(power):
            print(f"     {part} is {'on' if on else 'off'}", *(f"<- {source}" for source in sources))
