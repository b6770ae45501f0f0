@import dev.gauntlet.diagnostic.SafeText
@param String title
@param String text
<div>
<h4>${title}</h4>
<%-- A browser drops the first line feed of a pre, so an inner element keeps an empty first line. --%>
<pre tabindex="0"><samp>@if(text.isEmpty())<i class="soft">nothing</i>@else${SafeText.lines(text)}@endif</samp></pre>
</div>
