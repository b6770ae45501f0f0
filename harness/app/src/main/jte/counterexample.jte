@import dev.gauntlet.grade.report.GridPicture
@import dev.gauntlet.grade.result.ShrunkTest
@import dev.gauntlet.diagnostic.SafeText
@param ShrunkTest found
@param boolean named
<div class="card counterexample">
<h3>A small input that it fails @template.badge(verdict = found.verdict()) @if(named)<small>${found.shrunk() ? "shrunk from" : "the test"} ${SafeText.line(found.test())}</small>@endif</h3>
<p>${SafeText.line(found.message())}</p>
<div class="pictures">
@for(var grid : found.grids())
!{var picture = GridPicture.of(grid); int side = GridPicture.CELL; int width = picture.columns() * side; int height = picture.rows() * side;}
<figure>
<svg class="grid" role="img" aria-label="A picture of the grid in the input below" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
@for(int row = 0; row < picture.rows(); row++)
@for(int column = 0; column < picture.columns(); column++)
!{String cell = picture.cell(row, column);}
<g class="${picture.cssClass(cell)}"><rect x="${column * side + 1}" y="${row * side + 1}" width="${side - 2}" height="${side - 2}" rx="3"></rect><text x="${column * side + side / 2}" y="${row * side + side / 2 + 5}">${SafeText.line(cell)}</text></g>
@endfor
@endfor
</svg>
<figcaption>${SafeText.line(grid.name())}, ${picture.rows()} × ${picture.columns()}</figcaption>
</figure>
@endfor
</div>
<div class="texts">
@template.text(title = "Input", text = found.input())
@template.text(title = "Expected", text = found.expected())
@template.text(title = "Printed", text = found.actual())
</div>
</div>
