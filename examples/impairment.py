"""Turns drinks, weight and time into a delay and the strengths of effects. It needs no window."""

from funfair.systems.impairment import WIDMARK_RATIOS, Profile, profile_after

KNOWN = Profile(blood_alcohol=0.05, delay_ms=100, blur=0.2), Profile(blood_alcohol=0.15, delay_ms=300, blur=0.8)

for drinks in (1, 3, 5):
    profile = profile_after(drinks, kilograms=70, ratio=WIDMARK_RATIOS["female"], hours=0.5, known=KNOWN)
    print(f"After {drinks}: the controls are {profile.delay_ms} ms late, and the blur grows to {profile.blur:.2f}")
