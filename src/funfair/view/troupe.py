"""Skeletal characters, skinned on the graphics card with one draw call for each figure that is on stage."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from panda3d import core

from funfair.art.mesh import Mesh
from funfair.art.rigs.animator import Animator
from funfair.art.rigs.figure import Figure
from funfair.view.geometry import add_columns, never_cull, set_shown
from funfair.view.material import Material
from funfair.view.stage import Stage

FLESH = Material(gloss=0.15)


class _Skinned(Material):
    def apply(self, node: core.NodePath, mesh: Mesh, *defines: str) -> None:
        super().apply(node, mesh, "SKINNED", *defines)


class Troupe(Animator):
    """Write to `cues`, and call `advance` once a frame."""

    def __init__(
        self,
        stage: Stage,
        figures: Sequence[Figure],
        capacity: int,
        material: Material = FLESH,
        parent: core.NodePath | None = None,
        *,
        casts_shadow: bool = True,
    ) -> None:
        super().__init__(figures, capacity)
        self._stage, self._drawn = stage, [0] * len(figures)
        self._texture = texture = core.Texture("skeletons")
        texture.setup_buffer_texture(len(self.texels), texture.T_float, texture.F_rgba32, core.Geom.UH_dynamic)
        self.nodes: list[core.NodePath[core.GeomNode]] = []
        for index, figure in enumerate(figures):
            node = stage.add(figure.body.mesh, _Skinned(**asdict(material)), parent, casts_shadow=casts_shadow)
            add_columns(node, bones=figure.body.bones, weights=figure.body.weights)
            node.set_shader_inputs(skeletons=texture, figure=index)
            node.set_tag("shadow", "skinned")
            never_cull(node)
            node.hide()
            self.nodes.append(node)
        self.advance(0.0)

    def advance(self, dt: float) -> None:
        super().advance(dt)
        self._texture.set_ram_image(self.texels.data.cast("B"))
        counts = self.counts.tolist()
        for node, count, drawn in zip(self.nodes, counts, self._drawn, strict=True):
            if count != drawn:
                node.set_instance_count(count)
                set_shown(node, count > 0)
        self._drawn = counts

    def remove(self) -> None:
        for node in self.nodes:
            self._stage.remove(node)
