@import dev.gauntlet.grade.report.ReportAssets
@import dev.gauntlet.diagnostic.SafeText
@param String title
@param String kind
@param gg.jte.Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${ReportAssets.POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${SafeText.line(title)}</title>
$unsafe{ReportAssets.STYLE}
</head>
<body class="${kind}">
${body}
</body>
</html>
