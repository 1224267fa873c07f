"""Spares Numba the work on a helper that its caller does again. A first start compiles about a third sooner.

`pipeline_class` is documented, but the code library is not. So `jit` uses this only on releases that it was tried on.
"""

import gc
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.targetconfig import ConfigStack


class _HelperLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Hands its code to callers to inline and optimise, and makes no machine code itself."""

    def _optimize_final_module(self) -> None:
        self._shared_module = self._final_module.clone()
        for module, linkage in ((self._shared_module, "linkonce_odr"), (self._final_module, "available_externally")):
            for function in module.functions:
                if not function.is_declaration and function.linkage.name in ("external", "linkonce_odr"):
                    function.linkage = linkage


class LeanCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, func: Any) -> Any:
        was_collecting = gc.isenabled()
        gc.disable()  # nearly all that the compiler makes is kept
        try:
            return super().compile_extra(func)
        finally:
            if was_collecting:
                gc.enable()

    def define_pipelines(self) -> Any:
        state = self.state
        if state.flags.no_cpython_wrapper:
            state.library = _HelperLibrary(state.targetctx.codegen(), state.func_id.func_qualname)
        # A helper is compiled once for each set of its callers' flags, so all callers show the same.
        shown = ConfigStack().top()
        shown.no_cpython_wrapper = shown.forceinline = True
        return super().define_pipelines()
