import pytest

from funfair.view.devices.labels import label


@pytest.mark.parametrize(
    ("control", "text"),
    [
        ("key:w", "W"),
        ("key:-", "-"),
        ("key:f5", "F5"),
        ("key:lshift", "Left Shift"),
        ("key:arrow_up", "Up"),
        ("key:page_down", "Page Down"),
        ("mouse:wheel_up", "Wheel up"),
        ("mouse:x-", "Mouse left"),
        ("pad:leftx-", "Left stick left"),
        ("pad:dpdown", "D-pad down"),
        ("joy:button3", "Button 4"),
        ("joy:axis2+", "Axis 3 +"),
        ("joy:hat0up", "Hat 1 up"),
        ("vr:trigger", "Trigger"),
        ("nonsense", "Nonsense"),
    ],
)
def test_labels(control, text):
    assert label(control, None, "xbox") == text
