"""What a player is told when a headset cannot be used."""

from funfair.base.extras import extra_advice

OR_SIMULATE = "With no headset, use --vr-sim."
NO_RUNTIME = (
    "An OpenXR runtime is needed for VR, and none was found. Install your headset's software, such as SteamVR or "
    "Monado, and make it the active OpenXR runtime."
)
NO_PYOPENXR = f"{extra_advice('vr', 'VR')} {OR_SIMULATE}"
NOT_ON_MACOS = f"An OpenXR runtime is needed for VR, and macOS has none that Funfair can use. {OR_SIMULATE}"
LOST = "The OpenXR runtime stopped, or lost the headset. Check the headset and its software, then start again."
