"""Spares Numba the work on a helper that its caller does again, or that an earlier run has done.

`pipeline_class` is documented, but the code library is not. So `jit` uses this only on releases that it was tried on.
"""

import gc
from pathlib import Path
from typing import Any

from numba.core import config
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.targetconfig import ConfigStack

from funfair.base import helper_store


class _HelperLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Hands its code to callers to inline and optimise, and makes no machine code itself."""

    def _optimize_final_module(self) -> None:
        self._shared_module = self._final_module.clone()
        for module, linkage in ((self._shared_module, "linkonce_odr"), (self._final_module, "available_externally")):
            for function in module.functions:
                if not function.is_declaration and function.linkage.name in ("external", "linkonce_odr"):
                    function.linkage = linkage


class LeanCompiler(Compiler):  # type: ignore[misc]
    _file: Path | None = None

    def compile_extra(self, func: Any) -> Any:
        if self.state.flags.no_cpython_wrapper:
            return self._helper(func)
        was_collecting = gc.isenabled()
        gc.disable()  # nearly all that the compiler makes is kept
        try:
            return super().compile_extra(func)
        finally:
            if was_collecting:
                gc.enable()

    def define_pipelines(self) -> Any:
        if self._file:  # Numba numbers functions as it meets them, so two from different runs could share a name
            self.state.func_id.unique_id = int(self._file.stem, 16)
        # A helper is compiled once for each set of its callers' flags, so all callers show the same.
        shown = ConfigStack().top()
        shown.no_cpython_wrapper = shown.forceinline = True
        return super().define_pipelines()

    def _helper(self, func: Any) -> Any:
        state, codegen = self.state, self.state.targetctx.codegen()
        settings = state.flags.summary(), config.BOUNDSCHECK, codegen.magic_tuple()
        self._file = helper_store.file_for(func, state.args, *settings)
        if self._file and (kept := helper_store.load(self._file, state.targetctx)):
            return kept
        state.library = _HelperLibrary(codegen, func.__qualname__)
        state.library.enable_object_caching()
        result = super().compile_extra(func)
        if self._file:
            helper_store.save(self._file, result)
        return result
