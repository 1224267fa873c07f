import pytest

from funfair.base.errors import UserError
from funfair.games.drive.class_list import class_list, class_list_file, enrol, name_of
from funfair.games.drive.logs import drives_folder


def write(text):
    class_list_file().parent.mkdir(parents=True, exist_ok=True)
    class_list_file().write_bytes(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "1, Zoë Ng\n2, Ben Li",
        "Class 9B\n\n1. Zoë Ng\n2) Ben Li\n",
        "Zoë Ng,1\rBen Li,2\r",
        '\ufeffName;Nr.\r\n"Zoë, Ng";1,0\r\nBen Li;2,0\r\n;\r\n',
        "Period,3\nID,First name,Last name,Year,Email,Number\n55012,Zoë,Ng,9,z@a.example,1\n55019,Ben,Li,8,,2\n",
        "Élève\tAnnée\tRang\nZoë Ng\t9\t1\nBen Li\t9\t2\n",
    ],
    ids=["plain", "typed", "name first", "semicolons", "register", "unknown header"],
)
def test_a_list_is_read_however_it_was_saved_and_a_new_name_spoils_none_of_it(text):
    write(text)
    assert class_list().names == {1: "Zoë Ng", 2: "Ben Li"}
    assert enrol("Cy") == 3 and class_list().names == {1: "Zoë Ng", 2: "Ben Li", 3: "Cy"}
    assert text.strip("\ufeff\r\n") in class_list_file().read_bytes().decode()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Ada\nBen", "number and name"),
        ("1 Ada\n1 Ben", "used twice"),
        ("2, Ada\noops", "line 2: it lacks"),
        ("55012,Ada\n55019,Ben", "from 1 to 99"),
        ("1,Ada,14\n2,Ben,15", "columns 1 and 3 could each be the students' numbers"),
        ("1,Ada,9B\n2,Ben,9C", "columns 2 and 3 could each be the names"),
        pytest.param("1,Ada" + "," * 300_000 + "\n2" * 300_000, "300,002 columns, and the limit", id="vast"),
    ],
)
def test_a_doubtful_list_is_refused_and_left_alone(text, complaint):
    write(text)
    with pytest.raises(UserError, match=f"class-list.csv: .*{complaint}"):
        enrol("Cy")
    assert name_of(2) == "Student 2" and class_list_file().read_text() == text


def test_names_keep_their_numbers_and_never_take_one_that_has_driven():
    drives_folder().mkdir(parents=True)
    (drives_folder() / "2027_1_day_d0.drive").touch()
    assert [enrol(name) for name in ("Ada", '=Lee, "Bo"', " ADA ", " ", "guest", "42")] == [2, 3, 2, 0, 0, 42]
    assert [name_of(number) for number in range(4)] == ["Guest", "Student 1", "Ada (2)", "Lee Bo (3)"]
